// Moving an open tab on to a new release, once the service worker has stored all of it.
import { useLayoutEffect, useState } from 'preact/hooks';
import { hasWorker } from './device';
import './installed.css';

export function NewRelease() {
  const [isWaiting, setWaiting] = useState(false);
  useLayoutEffect(() => {
    if (!hasWorker()) return;
    // A reload keeps drafts, but would lose a half-written message or a game in the sandbox.
    let isInUse = false;
    for (const type of ['pointerdown', 'keydown', 'input']) {
      addEventListener(type, () => (isInUse = true), { capture: true, once: true });
    }
    let { controller } = navigator.serviceWorker;
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      const isFirstWorker = !controller;
      ({ controller } = navigator.serviceWorker);
      if (isFirstWorker) return;
      if (isInUse) setWaiting(true);
      else location.reload();
    });
  }, []);
  if (!isWaiting) return null;
  return (
    <div class="new-release" role="status">
      <span>A new version is ready. Your orders are kept.</span>
      <button type="button" class="primary" onClick={() => location.reload()}>
        Update
      </button>
    </div>
  );
}
