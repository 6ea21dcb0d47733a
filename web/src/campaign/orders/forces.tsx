// The list of task forces, and the orders for the selected one.
import { capitalised, counted } from '../../core/words';
import { Emblem, sideOf } from '../../map/pieces';
import { Chip } from '../../ui/controls';
import type { Piece } from '../map/scene';
import type { View } from '../view';
import { placeText, routeText, stanceText } from '../words';
import type { DraftEditor } from './draft_editor';
import { Regroup } from './regroup';
import { Route } from './route';
import { ShipLine } from './ship';
import { Stance } from './stance';

function ordersText({ force }: Piece): string {
  const route = force.route.length > 0 ? `To ${routeText(force)}` : 'Holding';
  return `${route}. ${capitalised(stanceText(force))}${force.auto ? ', left to the bot' : ''}.`;
}

function Name({ view, piece: { seat, force } }: { view: View; piece: Piece }) {
  return (
    <span>
      <Emblem side={sideOf(view.seats, seat)} /> <b class="ft-name">{force.name}</b>{' '}
      <span class="faint">
        {seat !== view.seat && `${seat}, `}{counted(force.ships.length, 'ship')} {placeText(force)}
      </span>
    </span>
  );
}

export function ForceList({ view, pieces, onPick }: {
  view: View;
  pieces: Piece[];
  onPick: (piece: Piece) => void;
}) {
  return pieces.map((piece) => (
    <button
      key={`${piece.seat}/${piece.force.name}`}
      type="button"
      class="war-force"
      onClick={() => onPick(piece)}
    >
      <Name view={view} piece={piece} />
      <span class="faint">
        {ordersText(piece)}{' '}
        {piece.force.ships.some(({ hull, design }) => hull < design.hull)
        && <span class="warning">Damaged.</span>}
      </span>
    </button>
  ));
}

interface CardProps {
  editor: DraftEditor;
  piece: Piece;
  onFollow: (ship: string) => void;
  onDone: () => void;
}

export function ForceCard({ editor, piece, onFollow, onDone }: CardProps) {
  const { seat, force } = piece;
  return (
    <section class="card war-card" aria-label={`Orders for ${force.name}`}>
      <div class="row">
        <Name view={editor.view} piece={piece} />
        <Chip class="ft-onward" onClick={onDone}>Done</Chip>
      </div>
      {editor.isOpen ? (
        <>
          <Route editor={editor} force={force} />
          <Stance editor={editor} force={force} />
        </>
      ) : <p>{ordersText(piece)}</p>}
      {editor.view.battles.some(({ system }) => system === force.at) && (
        <p class="faint">It is in battle. These are its ships as they went in.</p>
      )}
      {force.ships.map((ship) => (
        <ShipLine key={ship.name} editor={editor} seat={seat} ship={ship} />
      ))}
      {editor.isOpen && <Regroup editor={editor} force={force} onFollow={onFollow} />}
    </section>
  );
}
