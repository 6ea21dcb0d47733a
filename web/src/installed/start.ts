// What the page does for the installed app each time that it loads.
import { canPush, hasWorker, needsHomeScreen } from './device';
import { renewSubscription } from './subscription';

const HOUR = 60 * 60 * 1000;

/** On an iPhone the app must start at the address that carries the keys: see home_screen.tsx. */
export function chooseManifest(): void {
  if (!needsHomeScreen()) return;
  document.querySelector('link[rel=manifest]')?.setAttribute('href', '/page/iphone.webmanifest');
}

/** Starts the service worker, and keeps it and the push subscription up to date. */
export function startWorker(): void {
  if (!hasWorker()) return;
  const refresh = async () => {
    const registration = await navigator.serviceWorker.register('/page/worker.js', { scope: '/' });
    await registration.update();
    if (canPush()) await renewSubscription(await navigator.serviceWorker.ready);
  };
  // The page works without either, so what fails merely waits for the next try.
  const tryRefresh = () => void (document.hidden || refresh().catch(() => {}));
  tryRefresh();
  // An installed app can stay open for weeks, and never load its page again.
  document.addEventListener('visibilitychange', tryRefresh);
  addEventListener('online', tryRefresh);
  setInterval(tryRefresh, HOUR);
}
