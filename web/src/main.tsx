// The page's entry point: starts the WebAssembly engine, then renders the app.
import './style.css';
import { render } from 'preact';
import { App, Broken } from './app';
import { startEngine } from './core/engine';
import { NewRelease } from './installed/new_release';
import { chooseManifest, startWorker } from './installed/start';

const root = document.getElementById('app') as HTMLElement;
const { href, integrity } = document.querySelector('link[rel=preload]') as HTMLLinkElement;

chooseManifest();
render(<NewRelease />, document.getElementById('new-release') as HTMLElement);
void startEngine(fetch(href, { integrity }))
  .then(
    () => render(<App />, root),
    (fault: unknown) => render(<Broken fault={fault} />, root),
  )
  .finally(startWorker);
