// The host's page. It shows no game's secrets: only what a spectator could see, and the links.
import { useState } from 'preact/hooks';
import { requestJson } from '../core/api';
import { isRefusal } from '../core/engine';
import { HOST_TOKEN, loadStored, saveStored } from '../core/storage';
import type { Reply, Schemas } from '../schema';
import { ErrorMessage } from '../ui/components';
import { useAsyncAction, useAsyncValue, useStored, useTicker } from '../ui/hooks';
import { HostedGame } from './hosted_game';
import { NewGame } from './new_game';
import { Page } from './page';

/** Calls the API with the host's token. */
export type Ask = <Body>(path: string, body?: object) => Promise<Body>;

/** A game's links. The server gives them only once, so this browser stores them. */
export type Links = Pick<Schemas['Links'], 'game' | 'invites'>
  & Partial<Pick<Schemas['Links'], 'watch'>>
  & { hostSeat?: string };

type Webhooks = Schemas['Webhooks'];

const hostToken = () => loadStored<string>(HOST_TOKEN);

const ask: Ask = (path, body) =>
  requestJson<never>(path, { body, token: hostToken() }).catch((fault: unknown) => {
    throw isRefusal(fault, 'unauthorised') && !path.startsWith('/games/')
      ? new Error('this browser is not the host\'s; on the server, run "sealed host-link"')
      : fault;
  });

function Destinations({ listed, onChange }: { listed: Webhooks; onChange: () => void }) {
  const action = useAsyncAction();
  const awaiting = new Set(
    listed.webhooks.filter(({ approved }) => !approved).map(({ destination }) => destination),
  );
  const row = (name: string, approved: boolean) => (
    <div class="row">
      <span>
        {name}
        {approved ? '' : ', which a player asks for'}
      </span>
      <button
        type="button"
        onClick={() =>
          action.run(() => ask('/destinations', { name, approved: !approved }).then(onChange))}
      >
        {approved ? 'Revoke' : 'Approve'}
      </button>
    </div>
  );
  if (listed.webhooks.length + listed.destinations.length === 0) return null;
  return (
    <section class="card">
      <h2>Webhooks</h2>
      <p class="faint">
        Players can have the server post to any address that you approve, so approve nothing on your
        own network.
      </p>
      {[...awaiting].map((name) => row(name, false))}
      {listed.destinations.map((name) => row(name, true))}
      {listed.webhooks
        .filter(({ seat, trouble }) => trouble ?? !seat)
        .map(({ game, seat, destination, trouble }) => (
          <p class={trouble ? 'fault' : ''}>
            Game {game?.slice(0, 8)}
            {seat && `, ${seat}`}: to {destination}
            {trouble && `, failing: ${trouble}`}
          </p>
        ))}
      <ErrorMessage text={action.fault} />
    </section>
  );
}

export function Host() {
  const [links, setLinks] = useStored<Record<string, Links>>('host-links', {});
  const [newest, setNewest] = useState('');
  const [changes, setChanges] = useState(0);
  const refresh = () => setChanges((count) => count + 1);
  const { value, fault } = useAsyncValue(
    () =>
      Promise.all([
        ask<Reply<'getOverview'>>('/overview'),
        ask<Webhooks>('/webhooks'),
        ask<Schemas['Correspondents']>('/mail'),
      ]),
    [useTicker(5000), changes],
  );
  const keep = ({ game, invites, ...rest }: Links) => {
    setLinks({
      ...links,
      [game]: { ...links[game], ...rest, game, invites: { ...links[game]?.invites, ...invites } },
    });
    refresh();
  };
  const started = (fresh: Links) => {
    keep(fresh);
    setNewest(fresh.game);
  };
  const signOut = () => {
    for (const key of [HOST_TOKEN, 'host-links']) saveStored(key, undefined);
    location.hash = '#/';
  };
  return (
    <Page title="Host">
      <ErrorMessage text={fault} />
      {value && (
        <>
          <NewGame ask={ask} onStarted={started} />
          <h2>Games</h2>
          {value[0].games.length === 0 && <p class="faint">None yet.</p>}
          {value[0].games.map((status) => (
            <HostedGame
              key={status.game}
              ask={ask}
              status={status}
              links={links[status.game]}
              correspondents={value[2].correspondents.filter(({ game }) => game === status.game)}
              isNew={status.game === newest}
              onChange={(invites = {}) => keep({ game: status.game, invites })}
            />
          ))}
          <Destinations listed={value[1]} onChange={refresh} />
          <p>
            <button type="button" onClick={signOut}>
              Stop being the host in this browser
            </button>
          </p>
        </>
      )}
    </Page>
  );
}
