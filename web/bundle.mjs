// Usage: node web/bundle.mjs FOLDER NAME...
// Writes the page's files into FOLDER, which must already hold engine.wasm and the icons.
// The NAMEs are the files that the service worker keeps for use with no network.
// index.html and the service worker name each file's hash, so that a browser refuses to put one
// release's files together with another's.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const [folder, ...kept] = process.argv.slice(2);
const ESBUILD = { bundle: true, minify: true, target: 'es2022', external: ['crypto'] };

const write = (name, text) => writeFileSync(join(folder, name), text);
const hashOf = (name) =>
  `sha256-${createHash('sha256').update(readFileSync(join(folder, name))).digest('base64')}`;

await build({ ...ESBUILD, entryPoints: ['web/src/main.tsx'], format: 'esm', outdir: folder });

// With no start_url, an app starts at the address from which it was added to the Home Screen.
// See web/src/installed/home_screen.tsx.
const manifest = JSON.parse(readFileSync('web/manifest.json', 'utf8'));
write('app.webmanifest', JSON.stringify(manifest));
write('iphone.webmanifest', JSON.stringify({ ...manifest, start_url: undefined }));

write('index.html', readFileSync('web/index.html', 'utf8')
  .replace(/"\/page\/([\w.]+)" integrity/g, (text, name) => `${text}="${hashOf(name)}"`));

const files = kept
  .map((name) => ({ url: `/page/${name}`, revision: hashOf(name), integrity: hashOf(name) }));
await build({
  ...ESBUILD,
  entryPoints: ['web/src/installed/worker/worker.ts'],
  format: 'iife',
  define: { PAGE_FILES: JSON.stringify(files) },
  outdir: folder,
});
