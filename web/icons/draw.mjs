// Draws the PNG icons in this folder from icon.svg, with Chromium. Run it after changing that file.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launch } from '../../tests/browser/support/browser.mjs';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

// A phone crops a full square to its own shape, and may cut off all but the middle 80%.
const FULL_SQUARE = 'body { background: #9c2f22 } svg { scale: .86 }';
// Android's status bar shows only the outline of what is not transparent.
const OUTLINE = 'circle { display: none } svg { scale: 1.7 }';

const ICONS = [
  ['icon-192.png', 192, ''],
  ['icon-512.png', 512, ''],
  ['icon-maskable.png', 512, FULL_SQUARE],
  ['apple-touch-icon.png', 180, FULL_SQUARE],
  ['badge.png', 96, OUTLINE],
];

const svg = readFileSync(pathOf('icon.svg'), 'utf8');
const browser = await launch();
const page = await browser.newPage();
for (const [name, size, style] of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${svg}`);
  await page.screenshot({ path: pathOf(name), omitBackground: true });
}
await browser.close();
