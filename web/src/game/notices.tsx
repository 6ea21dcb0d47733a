// Whatever a player should know or answer before giving orders.
import type { Status } from '../core/api';
import { NEEDS_APPROVAL } from '../core/custodian';
import { readLink, routeTo, acceptLink } from '../core/joining';
import type { SeatStanding } from '../core/ledger';
import { keyFor } from '../core/storage';
import { devicesAwaitedText, standingText } from '../core/standing';
import { listText, timeText } from '../core/words';
import { ErrorMessage, Notice } from '../ui/components';
import { messageOf } from '../ui/controls';
import { useAsyncAction, useStored } from '../ui/hooks';
import { AuditFinding } from './audit_finding';
import type { TableProps } from './game';
import { HostPlays, Newcomers } from './hosting';
import type { Saving } from './orders/saving';

type EndingProps = TableProps & { onHindsight: () => void };

const HOLDERS: Record<string, string> = {
  table: 'the players',
  self: 'you',
  referee: 'the referee',
};

function Ending({ table, scene, onHindsight }: EndingProps) {
  const { standing, status, audit } = scene;
  const action = useAsyncAction();
  const { seat, seed, custody } = table.membership;
  const rematch = async () => {
    const link = readLink((await table.askRematch()).invite);
    // A choice of custody carries over, but not what was only the old game's default.
    const choice = standing.format === 1 && custody === 'referee' ? undefined : custody;
    if (link) location.hash = routeTo(await acceptLink(link, choice, seed));
  };
  return (
    <Notice>
      <h2>{standing.result}</h2>
      <AuditFinding table={table} scene={scene} />
      <div class="chips">
        {audit && standing.is_fogged && standing.turns_played > 0 && (
          <button type="button" class="primary" onClick={onHindsight}>
            Replay with the fog lifted
          </button>
        )}
        {seat && (
          <button
            type="button"
            class={standing.is_fogged ? '' : 'primary'}
            onClick={() => action.run(rematch)}
          >
            {status.rematch ? 'Join the rematch' : 'Rematch'}
          </button>
        )}
      </div>
      <ErrorMessage text={action.fault} />
    </Notice>
  );
}

function Leftovers({ saving, isDue }: { saving: Saving; isDue: boolean }) {
  return saving.leftovers.map((leftover) => (
    <Notice>
      <p>{leftover.why}</p>
      <pre class="code">{leftover.text}</pre>
      <div class="chips">
        {isDue && (
          <button
            type="button"
            onClick={() => {
              saving.setText(`${saving.text.trimEnd()}\n${leftover.text}`.trimStart());
              saving.dismiss(leftover);
            }}
          >
            Add them to my orders
          </button>
        )}
        <button type="button" onClick={() => saving.dismiss(leftover)}>
          Discard
        </button>
      </div>
    </Notice>
  ));
}

function waitingText(status: Status, own?: SeatStanding): string {
  const devices = !status.window && devicesAwaitedText(status);
  if (!devices) return `${standingText(status)}.`;
  const needsPlayer = status.seats.some(
    ({ custodian_awaited, custody }) => custodian_awaited && custody !== 'keyholder',
  );
  return [
    `All orders are in, and stay locked until the server hears from ${devices}.`,
    needsPlayer && 'That happens as soon as its player opens the game.',
    own?.awaits_admission && 'Once the others admit you, your own device can open turns.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The notices that must be seen from every tab. */
export function Alarms({ table }: Pick<TableProps, 'table'>) {
  const { withheld, doubt, membership } = table;
  const action = useAsyncAction();
  const [noted, setNoted] = useStored(keyFor(membership, 'doubt-noted'), '');
  return (
    <>
      {withheld && (
        <Notice isAlert>
          <p>{action.fault ?? messageOf(withheld)}</p>
          {withheld.code === NEEDS_APPROVAL && (
            <button
              type="button"
              class="primary"
              onClick={() => action.run(() => table.approveRelease())}
            >
              Those were my last: release them
            </button>
          )}
        </Notice>
      )}
      {doubt && doubt !== noted && (
        <Notice isAlert>
          {doubt}{' '}
          <button type="button" onClick={() => setNoted(doubt)}>
            Noted
          </button>
        </Notice>
      )}
    </>
  );
}

export function Notices({
  table,
  scene,
  saving,
  isDue,
  onHindsight,
}: EndingProps & { saving: Saving; isDue: boolean }) {
  const { standing, status } = scene;
  const { membership } = table;
  const action = useAsyncAction();
  const [newsRead, setNewsRead] = useStored(keyFor(membership, 'news-read'), 0);
  const own = standing.seats.find(({ name, resigned }) => name === membership.seat && !resigned);
  const offers = standing.seats.filter(({ offers_draw }) => offers_draw).map(({ name }) => name);
  const act = (label: string, work: () => Promise<unknown>) => (
    <button
      type="button"
      class="primary"
      disabled={action.isBusy}
      onClick={() => action.run(work)}
    >
      {label}
    </button>
  );
  const news = standing.news.slice(newsRead);
  const newsNotice = news.length > 0 && (
    <Notice>
      {news.map((line) => (
        <p>{line}</p>
      ))}
      <button type="button" onClick={() => setNewsRead(standing.news.length)}>
        Got it
      </button>
    </Notice>
  );
  const leftovers = <Leftovers saving={saving} isDue={isDue} />;
  if (standing.result) {
    return (
      <>
        <Ending table={table} scene={scene} onHindsight={onHindsight} />
        {leftovers}
        {newsNotice}
      </>
    );
  }
  return (
    <>
      {own && membership.custody !== own.custody && (
        <Notice>
          <p>
            Your keys are now held by {HOLDERS[own.custody] ?? 'a friend'}, which is not what you
            chose here. Another device, or a backup, may have changed it.
            Accept that, or choose again under Game.
          </p>
          {act('Accept', () => table.changeCustody(own.custody))}
        </Notice>
      )}
      {membership.wished && (
        <Notice>
          Your orders for this window are already sealed, so who holds your keys changes with the
          next.
        </Notice>
      )}
      {leftovers}
      {newsNotice}
      {own && standing.consents_awaited.includes(own.name) && (
        <Notice>
          <p>
            The game has been set back, and goes on only if you agree. The dice will be new, but the
            host may have seen the old ones, and any orders since.
          </p>
          {act('I agree', () => table.ask('consent'))}
        </Notice>
      )}
      {own?.stand_in && (
        <Notice>
          <p>A bot is standing in for you.</p>
          {act('Take over', () => table.ask('back'))}
        </Notice>
      )}
      {own && !own.stand_in && standing.missed.includes(own.name) && (
        <Notice>Your last window closed without you.</Notice>
      )}
      {own && offers.length > 0 && !own.offers_draw && (
        <Notice>
          <p>{listText(offers)} would agree to a draw in this turn.</p>
          {act('Agree to a draw', () => table.ask('draw'))}
        </Notice>
      )}
      {own && <HostPlays table={table} scene={scene} own={own} />}
      {own && <Newcomers table={table} scene={scene} own={own} canWait />}
      {own?.custodian_awaited && own.custody.startsWith('key-') && (
        <Notice>
          Your keyholder has not answered. Ask them to run <code>sealed keyholder</code>.
        </Notice>
      )}
      {standing.paused && (
        <Notice>The game is paused. Orders are taken, but no window closes.</Notice>
      )}
      {!isDue && (
        <p>
          {own?.delegated && 'The bot has your orders in hand. '}
          {waitingText(status, own)}
          {standing.deadline && ` Deadline: ${timeText(standing.deadline)}.`}
        </p>
      )}
      <ErrorMessage text={action.fault} />
    </>
  );
}
