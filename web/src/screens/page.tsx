// The frame of every screen but a game's own.
import type { ComponentChildren } from 'preact';
import { HOST_TOKEN, loadStored } from '../core/storage';
import { ignoreSecondTap } from '../ui/controls';
import { useTitle } from '../ui/hooks';
import './screens.css';

export function Masthead() {
  const section = `#/${location.hash.split('/')[1] ?? ''}`;
  const link = (hash: string, name: string) => (
    <a href={`/${hash}`} aria-current={section === hash && location.pathname === '/' && 'page'}>
      {name}
    </a>
  );
  return (
    <header class="masthead">
      <a class="brand" href="/#/">
        <img src="/page/icon.svg" alt="" width={28} height={28} />
        <span>Sealed Orders</span>
      </a>
      <nav>
        {link('#/', 'My games')}
        {link('#/shipyard', 'Shipyard')}
        {loadStored(HOST_TOKEN) ? link('#/host', 'Host') : null}
      </nav>
    </header>
  );
}

export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(`${title} · Sealed Orders`);
  return (
    <>
      <Masthead />
      <main class="page" onClickCapture={ignoreSecondTap}>
        <h1>{title}</h1>
        {children}
      </main>
    </>
  );
}
