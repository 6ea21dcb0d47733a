// The screen that an invitation link opens. An invitation works once, so only a tap spends it.
import { useEffect } from 'preact/hooks';
import { Session } from '../core/api';
import { isRefusal } from '../core/engine';
import {
  acceptLink,
  isRecoveryCode,
  type Link,
  provenHostToken,
  readInvitation,
  routeTo,
} from '../core/joining';
import { isSameMembership, keyFor, memberships, saveStored } from '../core/storage';
import { HOSTING_READ } from '../game/hosting';
import { ErrorMessage } from '../ui/components';
import { useAsyncAction, useAsyncValue } from '../ui/hooks';
import { Page } from './page';

const AS_HOST = 'You are the host here, so everyone will be told that the host plays this seat.';

// Opens the game in place of the link, so that its secret is not left in the address bar.
function enter(link: Link): void {
  history.replaceState(null, '', `/${routeTo(link)}`);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

function explain(fault: unknown): never {
  if (isRefusal(fault, 'unauthorised')) {
    throw new Error('the server does not know this link; check that all of it was copied');
  }
  if (isRefusal(fault, 'seat-taken')) {
    throw new Error(
      'this invitation has been used. If that was you, open the game on that device, '
      + 'and choose "Play on another device"',
    );
  }
  throw fault;
}

/** The game's title, and the sentence about its host. Only an invitation to a seat has them. */
async function describe(link: Link): Promise<{ title?: string; hosting?: string }> {
  if (link.seat === null || isRecoveryCode(link)) return {};
  const { title, hosting } = await readInvitation(link).catch(explain);
  return { title, hosting: (await provenHostToken(link.game)) ? AS_HOST : hosting };
}

async function accept(link: Link, hostingRead?: string): Promise<void> {
  const membership = await acceptLink(link).catch(explain);
  if (hostingRead) saveStored(keyFor(membership, HOSTING_READ), hostingRead);
  enter(link);
}

export function Invitation({ link }: { link: Link }) {
  const action = useAsyncAction();
  useEffect(() => {
    void memberships().then(async (all) => {
      const known = all.find((each) => isSameMembership(link, each));
      if (known && (await new Session(known).request('').catch(() => false))) enter(link);
      else if (link.seat === null) action.run(() => accept(link));
    });
  }, []);
  const { value: game, fault } = useAsyncValue(() => describe(link), []);
  const recovers = isRecoveryCode(link);
  return (
    <Page
      title={
        link.seat === null
          ? 'A game to watch'
          : recovers
            ? 'Your seat, on this device'
            : 'You are invited'
      }
    >
      <div class="card invitation">
        {link.seat !== null && (
          <>
            {game?.title && <h2>{game.title}</h2>}
            <p>
              {recovers ? 'This code lets you play here as' : 'There is a seat for you, as'}{' '}
              <b>{link.seat}</b>.
            </p>
            {game?.hosting && <p>{game.hosting}</p>}
            <p>
              <button
                type="button"
                class="primary"
                disabled={action.isBusy || !(game ?? fault)}
                onClick={() => action.run(() => accept(link, game?.hosting))}
              >
                {recovers ? 'Play here' : 'Take my seat'}
              </button>
            </p>
            <p class="faint">
              No account is needed. This browser keeps your key, so use the one that you will play
              in.
            </p>
          </>
        )}
        {link.seat === null && !action.fault && <p role="status">Opening…</p>}
        <ErrorMessage text={action.fault ?? fault} />
      </div>
    </Page>
  );
}
