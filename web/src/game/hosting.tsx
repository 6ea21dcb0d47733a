// What a player is told about the host, and asked about a seat that the host has given away.
import { keyFor } from '../core/storage';
import { ErrorMessage, Notice } from '../ui/components';
import { useAsyncAction, useStored } from '../ui/hooks';
import type { SeatProps } from './settings/settings';

/** The key under which a browser stores the sentence about the host that its player last read. */
export const HOSTING_READ = 'hosting-read';

// A game of format 1 leaves a seat's keys with the referee unless its player says otherwise.
function OfferOwnKeys({ table, scene: { standing } }: SeatProps) {
  const action = useAsyncAction();
  const [trustsHost, setTrustsHost] = useStored(keyFor(table.membership, 'trusts-host'), false);
  if (trustsHost || table.membership.wished) return null;
  return (
    <Notice>
      <p>
        {standing.hosting} They could read your orders and foresee the dice. If you hold your own
        keys they cannot, but this page must then be opened after each window. A friend can hold
        them instead: see Game.
        {standing.is_fogged && ' Whoever holds them, the host could see through the fog.'}
      </p>
      <div class="chips">
        <button
          type="button"
          class="primary"
          onClick={() => action.run(() => table.changeCustody('self'))}
        >
          Hold my own keys
        </button>
        <button type="button" onClick={() => setTrustsHost(true)}>
          I trust the host
        </button>
      </div>
      <ErrorMessage text={action.fault} />
    </Notice>
  );
}

/** Says that the host plays, unless the invitation has said all that there is to say. */
export function HostPlays(props: SeatProps) {
  const { table, scene: { standing }, own } = props;
  const [read, setRead] = useStored(keyFor(table.membership, HOSTING_READ), '');
  if (own.is_host || !standing.seats.some(({ is_host }) => is_host)) return null;
  if (standing.format === 1) return own.custody === 'referee' ? <OfferOwnKeys {...props} /> : null;
  const fog = standing.is_fogged ? ' A host can see through the fog of war.' : '';
  const text = standing.hosting + fog;
  if (text === read) return null;
  return (
    <Notice>
      <p>{text}</p>
      <button type="button" onClick={() => setRead(text)}>
        Got it
      </button>
    </Notice>
  );
}

/** Offers to admit each seat's new player. With `canWait`, the offer can be put aside. */
export function Newcomers({ table, scene, canWait }: SeatProps & { canWait?: boolean }) {
  const action = useAsyncAction();
  const [putOff, setPutOff] = useStored<string[]>(keyFor(table.membership, 'admit-later'), []);
  const newcomers = scene.standing.newcomers_to_admit.filter(
    (seat) => !(canWait && putOff.includes(seat)),
  );
  return newcomers.map((newcomer) => (
    <Notice key={newcomer}>
      <p>
        <b>{newcomer}</b> has a new player. Admit them, and turns can open while you are away; but
        if they are really the host, they could then read your orders early.
      </p>
      <div class="chips">
        <button
          type="button"
          class="primary"
          onClick={() => action.run(() => table.ask('admit', { newcomer }))}
        >
          Admit {newcomer}
        </button>
        {canWait && (
          <button type="button" onClick={() => setPutOff([...putOff, newcomer])}>
            Later, under Game
          </button>
        )}
      </div>
      <ErrorMessage text={action.fault} />
    </Notice>
  ));
}
