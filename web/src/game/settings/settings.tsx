// The Game tab: who plays, more time, notices, links, custody, draws and resigning.
import { useState } from 'preact/hooks';
import type { Status } from '../../core/api';
import { reachable, seatLink } from '../../core/joining';
import { keyFor } from '../../core/storage';
import type { SeatStanding } from '../../core/ledger';
import { timeText } from '../../core/words';
import { Emblem, sideOf } from '../../map/pieces';
import type { Reply } from '../../schema';
import { ConfirmButton, ErrorMessage, Field, ShareLink } from '../../ui/components';
import { Chip, ignoreSecondTap } from '../../ui/controls';
import { fieldOf, useAsyncAction, useStored } from '../../ui/hooks';
import type { TableProps } from '../game';
import { Newcomers } from '../hosting';
import { KeyCustody } from './key_custody';
import { LedgerCheck } from './ledger_check';
import { Notifications } from './notifications';

export type SeatProps = TableProps & { own: SeatStanding };

function seatText(seat: SeatStanding, now?: Status['seats'][number]): string {
  if (seat.resigned) return 'resigned';
  if (seat.player === 'none') return 'not yet joined';
  const isAway = seat.away_until && Date.parse(seat.away_until) > Date.now();
  return [
    seat.player === 'bot' && 'a bot',
    now?.by_mail && 'plays by mail',
    seat.stand_in && 'a bot stands in',
    seat.delegated && 'has left this to the bot',
    seat.due && (now?.ready ? 'ready' : 'writing orders'),
    isAway && `away until ${timeText(seat.away_until ?? '')}`,
    seat.offers_draw && 'offers a draw',
  ]
    .filter(Boolean)
    .join(', ');
}

function Time({ table, scene: { status, standing }, own }: SeatProps) {
  const action = useAsyncAction();
  const hours = Math.floor(
    (status.seats.find(({ name }) => name === own.name)?.allowance ?? 0) / 3600,
  );
  const away = (form: FormData) =>
    table.ask('away', {
      until: new Date(`${fieldOf(form, 'until')}T00:00`).toISOString().replace('.000', ''),
    });
  return (
    <details>
      <summary>More time</summary>
      <p class="faint">
        {standing.deadline && `The deadline is ${timeText(standing.deadline)}. `}You have{' '}
        {Math.floor(hours / 24)} d {hours % 24} h of the host's allowance left.
      </p>
      <div class="chips">
        {['6 hours', '1 day', '2 days'].map((by) => (
          <Chip onClick={() => action.run(() => table.ask('more-time', { by }))}>+ {by}</Chip>
        ))}
      </div>
      <form class="inline" onSubmit={action.submit(away)}>
        <Field label="Away until">
          <input type="date" name="until" required />
        </Field>
        <button>Give notice</button>
      </form>
      {own.away_until && (
        <p>
          <button type="button" onClick={() => action.run(() => table.ask('back'))}>
            I am back
          </button>
        </p>
      )}
      <ErrorMessage text={action.fault} />
    </details>
  );
}

function Links({ table, scene: { standing } }: TableProps) {
  const { membership } = table;
  const action = useAsyncAction();
  const [watch, setWatch] = useStored(keyFor(membership, 'spectators'), '');
  const [showsCode, setShowsCode] = useState(false);
  const invite = async () =>
    setWatch((await table.session.json<Reply<'inviteSpectators'>>('/spectators', {})).watch);
  return (
    <>
      {standing.has_spectators && (
        <details>
          <summary>Invite spectators</summary>
          {watch ? (
            <ShareLink link={reachable(watch)} />
          ) : (
            <button type="button" onClick={() => action.run(invite)}>
              Make a link
            </button>
          )}
          <ErrorMessage text={action.fault} />
        </details>
      )}
      <details onToggle={() => setShowsCode(false)}>
        <summary>Play on another device</summary>
        <p class="faint">
          This recovery code brings your seat in this game to another device. Keep a copy too: it is
          the only way back if this browser's data is cleared. Whoever has it can play as you in all
          your games on this server.
        </p>
        {showsCode ? (
          <ShareLink link={`${seatLink(membership)}#${membership.seed}`} startsAsCode />
        ) : (
          <button type="button" onClick={() => setShowsCode(true)}>
            Show my recovery code
          </button>
        )}
      </details>
    </>
  );
}

function Ending({ table, own }: SeatProps) {
  const action = useAsyncAction();
  return (
    <details>
      <summary>Draw or resign</summary>
      <div class="chips">
        <button
          type="button"
          onClick={() => action.run(() => table.ask(own.offers_draw ? 'no-draw' : 'draw'))}
        >
          {own.offers_draw ? 'Withdraw my offer' : 'Offer a draw'}
        </button>
        <ConfirmButton
          label="Resign"
          question="Give this game up?"
          onConfirm={() => action.run(() => table.ask('resign'))}
        />
      </div>
      <ErrorMessage text={action.fault} />
    </details>
  );
}

export function Settings({ table, scene, onSandbox }: TableProps & { onSandbox: () => void }) {
  const { standing, status } = scene;
  const own = standing.seats.find(({ name }) => name === table.membership.seat);
  const plays = own && !own.resigned && !standing.result ? { table, scene, own } : undefined;
  return (
    <div onClickCapture={ignoreSecondTap}>
      <ul class="seats">
        {standing.seats.map((seat, index) => (
          <li>
            <Emblem side={sideOf(standing.seats, seat.name)} /> <b>{seat.name}</b>{' '}
            <span class="faint">{seatText(seat, status.seats[index])}</span>
          </li>
        ))}
      </ul>
      <p class="faint">{standing.hosting}</p>
      {plays && <Newcomers {...plays} />}
      {standing.has_sandbox && !scene.position.view.result && (
        <p>
          <button type="button" onClick={onSandbox}>
            Try things out in a sandbox
          </button>
        </p>
      )}
      {plays && standing.has_deadlines && <Time {...plays} />}
      {plays && <Notifications table={table} scene={scene} />}
      {own && <Links table={table} scene={scene} />}
      {plays && <KeyCustody {...plays} />}
      {plays && <Ending {...plays} />}
      <LedgerCheck table={table} scene={scene} />
    </div>
  );
}
