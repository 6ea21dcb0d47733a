// Adding the app to an iPhone's Home Screen. One address shows the guide in Safari, and in the app
// takes up the seats that it carries. The app starts there, since iphone.webmanifest names no
// other start; if it does not, the player pastes the address into My games.
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Link, routeTo } from '../core/joining';
import {
  HAS_SENT_READY,
  isSameMembership,
  loadStored,
  type Membership,
  memberships,
  saveStored,
} from '../core/storage';
import { counted } from '../core/words';
import { Page } from '../screens/page';
import { ErrorMessage } from '../ui/components';
import { useAsyncAction } from '../ui/hooks';
import { linksCarriedBy, routeCarrying, takePlaces } from './carried_seats';
import { needsHomeScreen } from './device';

/** The last code that was taken up here. The app starts at that address every time. */
const CODE_TAKEN = 'home-screen-code';

export async function showHomeScreenGuide(first: Membership): Promise<void> {
  const others = (await memberships()).filter((each) => !isSameMembership(first, each));
  // The guide replaces the game and the game the guide, so that Back does not lead to the keys.
  location.replace(routeCarrying([first, ...others]));
}

function Guide({ first }: { first: Link }) {
  const action = useAsyncAction();
  const [isCopied, setCopied] = useState(false);
  const copy = () => navigator.clipboard.writeText(location.href).then(() => setCopied(true));
  return (
    <Page title="Add it to your Home Screen">
      <p>
        An iPhone or iPad gives notices only to an app on its Home Screen, from iOS 16.4. Your games
        go with you, and stay in this browser too.
      </p>
      <ol class="steps">
        <li>
          <button type="button" class="primary" onClick={() => action.run(copy)}>
            {isCopied ? 'Copied' : 'Copy my code'}
          </button>
          <ErrorMessage text={action.fault && 'That failed. Copy the address of this page.'} />
        </li>
        <li>
          Stay on this page. Tap <b>Share</b>, then <b>Add to Home Screen</b>.
        </li>
        <li>
          Open <b>Sealed Orders</b> from your Home Screen, and tap <b>Bring my games here</b>. If it
          shows no such button, paste your code under <b>My games</b>.
        </li>
        <li>
          Tap <b>Notify me</b>.
        </li>
      </ol>
      <p class="warning">
        The code is this page's address. Send it to nobody: whoever has it can play as you.
      </p>
      <button type="button" onClick={() => location.replace(routeTo(first))}>
        Back to my game
      </button>
    </Page>
  );
}

function Arrival({ route, links }: { route: string; links: Link[] }) {
  const action = useAsyncAction();
  const isTaken = loadStored(CODE_TAKEN) === route;
  useLayoutEffect(() => void (isTaken && location.replace('#/')), []);
  const bring = async () => {
    const lost = await takePlaces(links);
    const first = links.find((link) => !lost.includes(link));
    if (!first) throw new Error('the server no longer knows you in any of these games');
    saveStored(CODE_TAKEN, route);
    // The player came here for notices, so they are offered at once.
    saveStored(HAS_SENT_READY, true);
    location.replace(routeTo(first));
  };
  if (isTaken) return null;
  return (
    <Page title="Your games, in the app">
      <div class="card invitation">
        <p>Your code holds your place in {counted(links.length, 'game')}.</p>
        <p>
          <button
            type="button"
            class="primary"
            disabled={action.isBusy}
            onClick={() => action.run(bring)}
          >
            Bring my games here
          </button>
        </p>
        <ErrorMessage text={action.fault} />
      </div>
    </Page>
  );
}

export function HomeScreen({ route }: { route: string }) {
  const links = linksCarriedBy(route);
  if (!links?.[0]) {
    return (
      <Page title="That code is not whole">
        <p>Copy it again in your browser, and paste all of it under My games.</p>
      </Page>
    );
  }
  return needsHomeScreen() ? <Guide first={links[0]} /> : <Arrival route={route} links={links} />;
}
