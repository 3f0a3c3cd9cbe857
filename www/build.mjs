// Bundles www/ and the generated bindings into dist/. `cargo xtask build` runs it once the wasm is ready.

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { bundle, shell } from './build/bundle.mjs';
import { messageTypes } from './build/messages.mjs';
import { comment, notices } from './build/notices.mjs';
import { crates, npmPackages } from './build/packages.mjs';
import { parts } from './build/parts.mjs';
import { at } from './build/paths.mjs';
import { rustLibrary } from './build/rust-library.mjs';

const WASM = 'wasm32-unknown-unknown';
const inModule = [...crates('queens-web', WASM), ...rustLibrary(WASM)];

/**
 * A classic script, with the notices of all that is in it. It is one function in brackets, which a browser compiles as
 * it reads. The bundler's own wrapper would have it read the whole module's text twice. Its argument is its own address.
 */
async function script(entry, name = '') {
  const { code, inputs } = await bundle(entry, 'esm');
  const terms = comment(notices([...npmPackages(inputs), ...inModule]));
  return (address = 'document.currentScript?.src') =>
    `(function ${name}(scriptAddress){"use strict";${code}${terms}})(${address});`;
}

// A named function, so that `page/copy.ts` can read the script back without a request, notices and all.
const page = (await script('www/page/main.ts', 'wholeScript'))();
const widget = await script('www/element/index.ts');
const site = (await shell()).code.replace('<script>', () => `<script>${page}`);
const types = await readFile(at('www/element/api.ts'), 'utf8');

const files = {
  'www/generated/page.js': page,
  'www/generated/messages.d.ts': messageTypes(),
  'dist/queens-lab.js': widget(),
  // A server may import the module, and Lit needs a DOM as soon as it loads.
  'dist/queens-lab.mjs': `if (globalThis.customElements) {${widget('import.meta.url')}}\nexport {};\n`,
  'dist/queens-lab.d.ts': `${types}\n${comment(notices([]))}`,
  'dist/queens-lab.html': site,
  'dist/index.html': site,
};
for (const [name, text] of Object.entries(await parts()))
  for (const folder of ['dist', 'www/generated']) files[`${folder}/${name}`] = text;
await mkdir(at('dist'), { recursive: true });
// A file that is the same is left alone, since a browser may be reading it.
for (const [path, text] of Object.entries(files))
  if (text !== (await readFile(at(path), 'utf8').catch(() => ''))) await writeFile(at(path), text);
