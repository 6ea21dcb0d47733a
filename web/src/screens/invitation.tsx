// The screen that an invitation link opens. An invitation works once, so only a tap spends it.
import { useEffect } from 'preact/hooks';
import { Session } from '../core/api';
import { isRefusal } from '../core/engine';
import { isRecoveryCode, type Link, routeTo, acceptLink } from '../core/joining';
import { isSameMembership, memberships } from '../core/storage';
import { ErrorMessage } from '../ui/components';
import { useAsyncAction } from '../ui/hooks';
import { Page } from './page';

// Opens the game in place of the link, so that its secret is not left in the address bar.
function enter(link: Link): void {
  history.replaceState(null, '', `/${routeTo(link)}`);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

async function accept(link: Link): Promise<void> {
  try {
    await acceptLink(link);
  } catch (fault) {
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
            <p>
              {recovers ? 'This code lets you play here as' : 'There is a seat for you, as'}{' '}
              <b>{link.seat}</b>.
            </p>
            <p>
              <button
                type="button"
                class="primary"
                disabled={action.isBusy}
                onClick={() => action.run(() => accept(link))}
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
        <ErrorMessage text={action.fault} />
      </div>
    </Page>
  );
}
