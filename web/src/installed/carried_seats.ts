// The code that carries all of a browser's seats into the app on an iPhone's Home Screen, which
// starts with empty storage. It is a URL's fragment, and so is never sent to the server.
import { isRefusal } from '../core/engine';
import { acceptLink, type Link, readLink } from '../core/joining';
import { isSameMembership, type Membership, memberships } from '../core/storage';

export const HOME_SCREEN_ROUTE = '#/home-screen/';

// The last part shows that the code was copied whole.
const END = 'end';

/** One recovery code or spectators' link for each place, without the server's address. */
export function routeCarrying(places: Membership[]): string {
  const links = places.map(({ game, seat, seed, secret }) =>
    seat === null
      ? `watch/${game}:${secret}`
      : `join/${game}/${encodeURIComponent(seat).replaceAll("'", '%27')}:${seed}`,
  );
  return HOME_SCREEN_ROUTE + [...links, END].join(';');
}

/** Undefined if the code is damaged. */
export function linksCarriedBy(route: string): Link[] | undefined {
  const parts = route.slice(HOME_SCREEN_ROUTE.length).split(';');
  if (parts.pop() !== END) return undefined;
  const links = parts.map((part) => readLink(`/${part.replace(':', '#')}`));
  return links.length > 0 && links.every((link) => link !== undefined) ? links : undefined;
}

/** Takes each place that this browser lacks. Returns those that the server no longer knows. */
export async function takePlaces(links: Link[]): Promise<Link[]> {
  const known = await memberships();
  const lost: Link[] = [];
  // Each goes to the top of the list, so this keeps their order.
  for (const link of [...links].reverse()) {
    if (known.some((each) => isSameMembership(link, each))) continue;
    await acceptLink(link).catch((fault: unknown) => {
      if (!isRefusal(fault, 'unauthorised', 'not-found')) throw fault;
      lost.push(link);
    });
  }
  return lost;
}
