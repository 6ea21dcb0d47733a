// The service worker. It keeps this release's files, so that the page opens with no network, and
// answers pushes. It never sees to the API's requests, so its cache holds nothing of any game.
import { createHandlerBoundToURL, matchPrecache, precache } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { startEngine } from '../../core/engine';
import { renewSubscription } from '../subscription';
import { answerPush, openNoticedGame } from './pushes';

declare const self: ServiceWorkerGlobalScope;
/** Defined by web/bundle.mjs. */
declare const PAGE_FILES: { url: string; revision: string; integrity: string }[];

const ENGINE = '/page/engine.wasm';

precache(PAGE_FILES);
// Workbox's own route for these would miss the cache, since the server's replies vary by Accept.
for (const { url } of PAGE_FILES) registerRoute(url, createHandlerBoundToURL(url));
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/page/index.html'), {
    allowlist: [/^\/($|\?|join\/|watch\/)/],
  }),
);

// A new release takes over as soon as all of its files are stored. An open tab has already loaded
// all of the old one, and so runs on until it is reloaded: see ../new_release.tsx.
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

async function engineFile(): Promise<Response> {
  const integrity = PAGE_FILES.find(({ url }) => url === ENGINE)?.integrity;
  return (await matchPrecache(ENGINE)) ?? fetch(ENGINE, { integrity });
}

let engine: Promise<void> | undefined;

/** The engine starts only when it is needed, since most wakings merely serve the page's files. */
function engineStarted(): Promise<void> {
  return (engine ??= startEngine(engineFile()).catch((fault: unknown) => {
    engine = undefined;
    throw fault;
  }));
}

self.addEventListener('push', (event) => event.waitUntil(answerPush(event, engineStarted())));
self.addEventListener('notificationclick', (event) => event.waitUntil(openNoticedGame(event)));
self.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(engineStarted().then(() => renewSubscription(self.registration))),
);
