// The page's entry point: starts the WebAssembly engine, then renders the app.
import './style.css';
import { render } from 'preact';
import { App, Broken } from './app';
import { startEngine } from './core/engine';

const root = document.getElementById('app') as HTMLElement;

startEngine().then(
  () => render(<App />, root),
  (fault: unknown) => render(<Broken fault={fault} />, root),
);
