// The router: picks the screen to show from the page's URL.
import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { readLink, routeTo } from './core/joining';
import { HOST_TOKEN, memberships, saveStored } from './core/storage';
import { Game } from './game/game';
import { HOME_SCREEN_ROUTE } from './installed/carried_seats';
import { HomeScreen } from './installed/home_screen';
import { Host } from './screens/host';
import { Invitation } from './screens/invitation';
import { MyGames } from './screens/my_games';
import { Page } from './screens/page';
import { Shipyard } from './shipyard/shipyard';
import { ErrorMessage, Notice } from './ui/components';
import { messageOf } from './ui/controls';
import { useAsyncValue } from './ui/hooks';

function KnownGame({ route }: { route: string }) {
  const { value: all, fault } = useAsyncValue(memberships, []);
  const membership = all?.find((each) => routeTo(each) === route);
  if (membership) return <Game membership={membership} />;
  if (!all && !fault) return null;
  return (
    <Page title="Not on this device">
      <ErrorMessage text={fault} />
      <p>
        This browser has no place in that game. Open your invitation here, or if you have already
        joined elsewhere, your recovery code.
      </p>
    </Page>
  );
}

function screenFor(route: string): ComponentChildren {
  const link = readLink(location.pathname + route);
  if (link && location.pathname !== '/') return <Invitation key={route} link={link} />;
  if (/^#\/(play|watch)\//.test(route)) return <KnownGame key={route} route={route} />;
  if (route.startsWith(HOME_SCREEN_ROUTE)) return <HomeScreen key={route} route={route} />;
  if (route === '#/host') return <Host />;
  if (route.startsWith('#/shipyard')) return <Shipyard id={route.split('/')[2]} />;
  return <MyGames />;
}

// Returns the URL's hash. A host's token in it is stored, then removed from the address bar.
function currentRoute(): string {
  const [, token] = /^#\/host\/([\w-]+)/.exec(location.hash) ?? [];
  if (token) {
    saveStored(HOST_TOKEN, token);
    history.replaceState(null, '', '/#/host');
  }
  return location.hash;
}

/** The screen shown after an error that nothing else has caught. */
export function Broken({ fault }: { fault: unknown }) {
  return (
    <Page title="Something went wrong">
      <Notice isAlert>{messageOf(fault)} Orders that you have written are kept.</Notice>
      <button type="button" class="primary" onClick={() => location.reload()}>
        Load the page again
      </button>
    </Page>
  );
}

export function App() {
  const [route, setRoute] = useState(currentRoute);
  const [fault, resetError]
    = useErrorBoundary((error) => reportError(error)) as [unknown, () => void];
  // Before the first paint, since a screen may send the player on as soon as it is shown.
  useLayoutEffect(
    () =>
      addEventListener('hashchange', () => {
        resetError();
        setRoute(currentRoute());
      }),
    [],
  );
  return fault ? <Broken fault={fault} /> : screenFor(route);
}
