// Bundles www/ and the generated bindings into dist/. `cargo xtask build` runs it once the wasm is ready.

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, transform } from 'esbuild';

/** @param {string} path from the repository's root */
const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** @type {Record<string, () => Promise<string>>} */
const embedded = {
  // Gzipping before base64 keeps the script as small over the wire as the module itself.
  wasm: async () => gzipSync(await readFile(at('www/generated/queens_web_bg.wasm')), { level: 9 }).toString('base64'),
  worker: () => bundle('www/worker.ts', 'iife'),
};

/** @param {string} path */
async function styles(path) {
  return (await transform(await readFile(path, 'utf8'), { loader: 'css', minify: true })).code;
}

/** @type {import('esbuild').Plugin} */
const asText = {
  name: 'as-text',
  setup(build) {
    build.onResolve({ filter: /^embedded:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'embedded' }));
    build.onLoad({ filter: /./, namespace: 'embedded' }, async ({ path }) => ({
      contents: await embedded[path](),
      loader: 'text',
    }));
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await styles(path), loader: 'text' }));
  },
};

/**
 * @param {string} entry
 * @param {'iife' | 'esm'} format
 * @returns {Promise<string>}
 */
export async function bundle(entry, format) {
  const options = { bundle: true, minify: true, write: false, target: ['es2022', 'safari16.4'], legalComments: 'eof' };
  const { outputFiles } = await build({ ...options, entryPoints: [at(entry)], format, plugins: [asText] });
  return outputFiles[0].text;
}

/** @param {string} script */
async function oneFile(script) {
  const css = await styles(at('www/page/page.css'));
  return (await readFile(at('index.html'), 'utf8'))
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${css}</style>`)
    .replace(/<script src=[^>]*>/, () => `<script>${script.replaceAll('<!--', '\\x3c!--')}`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const page = await bundle('www/page/main.ts', 'iife');
  const site = await oneFile(page);
  await mkdir(at('dist'), { recursive: true });
  const files = {
    'www/generated/page.js': page,
    'dist/queens-lab.js': await bundle('www/index.ts', 'iife'),
    'dist/queens-lab.mjs': await bundle('www/index.ts', 'esm'),
    'dist/queens-lab.d.ts': await readFile(at('www/api.ts'), 'utf8'),
    'dist/queens-lab.html': site,
    'dist/index.html': site,
  };
  await Promise.all(Object.entries(files).map(([path, text]) => writeFile(at(path), text)));
}
