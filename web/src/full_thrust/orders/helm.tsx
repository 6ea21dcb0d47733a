// A ship's move: a dot on the map for each legal end point, and the same choices as buttons.
import { distance } from '../../map/geometry';
import { sideOf } from '../../map/pieces';
import { Chip, Row, Stepper } from '../../ui/controls';
import { type Answers, type Move, useAdvice } from '../advice';
import { pathOf } from '../map/coordinates';
import { Dots } from '../map/shapes';
import type { Place, Ship } from '../view';
import type { DraftEditor } from './draft_editor';

// How near a tap must be to a move's end point to choose it, in mu.
const NEAR_ENOUGH = 3;

interface HelmProps {
  editor: DraftEditor;
  ship: Ship;
}

type Steer = Answers['moves'] & { take: (move: Move | undefined) => void };

function nearest(moves: Move[], gap: (move: Move) => number): Move | undefined {
  return [...moves].sort((a, b) => gap(a) - gap(b))[0];
}

/**
 * Orders the move that ends nearest a place. Of several that end there, the one that turns least.
 */
export function steerToward({ editor, ship }: HelmProps, place: Place): void {
  const { moves } = editor.advise<Answers['moves']>({ ask: 'moves', unit: ship.name }, editor.text);
  const move = nearest(moves, (each) => distance(each, place) + Math.abs(each.turn) / 1000);
  if (move && distance(move, place) < NEAR_ENOUGH) editor.fill(ship.name, 'move', move.order);
}

export function MoveFan({ editor, ship }: HelmProps) {
  const { moves } = useAdvice(editor, 'moves', ship.name);
  return (
    <g class={`ft-forecast ${sideOf(editor.view.seats, ship.seat).className}`}>
      <path class="ft-fan" d={moves.map(({ path }) => `M${pathOf(path)}`).join('')} />
      <Dots class="ft-moves" at={moves} />
    </g>
  );
}

const turnText = (turn: number) => turn === 0 ? 'Ahead' : turn < 0 ? `P${-turn}` : `S${turn}`;

function Cinematic({ steer, speed }: { steer: Steer; speed: number }) {
  const moves = steer.moves.filter(({ face }) => !face);
  const spins = steer.moves.filter(({ face }) => face);
  const spin = spins.find(({ order }) => order === steer.order);
  const turning = (by: number) => moves.filter(({ turn }) => turn === by);
  const atSpeed = (by: number, wanted: number) =>
    nearest(turning(by), (move) => Math.abs(move.speed - wanted));
  const speeds = [speed, ...turning(steer.turn).map((move) => move.speed)];
  return (
    <>
      <div class="ft-turns" role="group" aria-label="Turn">
        {[...new Set(moves.map(({ turn }) => turn))].map((turn) => (
          <Chip
            key={turn}
            pressed={turn === steer.turn && !spin}
            onClick={() => steer.take(atSpeed(turn, speed))}
          >
            {turnText(turn)}
          </Chip>
        ))}
      </div>
      <Row label="Speed">
        <Stepper
          label="speed"
          value={speed}
          least={Math.min(...speeds)}
          most={Math.max(...speeds)}
          onChange={(wanted) => steer.take(atSpeed(steer.turn, wanted))}
        />
      </Row>
      {spins.length > 0 && (
        <label class="row">
          At rest, it may spin to
          <select
            value={spin?.face ?? ''}
            onChange={({ currentTarget: { value } }) =>
              steer.take(spins.find(({ face }) => face === Number(value)) ?? atSpeed(0, 0))}
          >
            <option value="">no new course</option>
            {spins.map(({ face }) => <option key={face} value={face}>course {face}</option>)}
          </select>
        </label>
      )}
    </>
  );
}

const MANOEUVRES = {
  TP: 'Turn to port',
  MD: 'Burn',
  TS: 'Turn to starboard',
  PP: 'Push to port',
  PR: 'Push astern',
  PS: 'Push to starboard',
};

function Step({ steer, name, ...rest }: {
  steer: Steer;
  name: string;
  pressed?: boolean;
  children: string;
}) {
  const move = steer.steps.find(({ step }) => step === name);
  return <Chip disabled={!move} onClick={() => steer.take(move)} {...rest} />;
}

export function Helm({ editor, ship }: HelmProps) {
  const steer: Steer = {
    ...useAdvice(editor, 'moves', ship.name),
    take: (move) => move && editor.fill(ship.name, 'move', move.order),
  };
  const { facing, speed } = editor.units.find(({ name }) => name === ship.name)?.course ?? ship;
  return (
    <>
      {steer.vector ? (
        <div class="ft-manoeuvres">
          {Object.entries(MANOEUVRES).map(([name, label]) => (
            <Step key={name} steer={steer} name={name}>{label}</Step>
          ))}
        </div>
      ) : <Cinematic steer={steer} speed={speed} />}
      <div class="row">
        <span class="faint" role="status">
          {steer.vector && <><b>{steer.order}</b>: speed {speed}. </>}
          Thrust {steer.spent} of {ship.thrust}, facing {facing}.
        </span>
        <span class="ft-pair">
          {steer.vector && <Step steer={steer} name="undo">Undo</Step>}
          <Step steer={steer} name="roll" pressed={steer.roll}>Roll</Step>
        </span>
      </div>
    </>
  );
}
