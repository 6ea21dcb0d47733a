// What this browser can do as an installed app.

/** False over plain http, except from localhost. */
export const hasWorker = () => 'serviceWorker' in navigator;

export const canPush = () => hasWorker() && 'PushManager' in window && 'Notification' in window;

export const isInstalled = () =>
  matchMedia('(display-mode: standalone)').matches
  || ('standalone' in navigator && navigator.standalone === true);

/** An iPhone or iPad gives pushes only to an app on its Home Screen. */
export function needsHomeScreen(): boolean {
  // An iPad says that it is a Mac, but no Mac has a touch screen.
  const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isIos && isSecureContext && !isInstalled();
}
