// What it costs to get the page: its size, and the time to its first picture.

import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fileUrl, root } from '../support/browser.mjs';
import { firstPicture } from './public.mjs';
import { fastest, table } from './tools.mjs';

const FILES = {
  'The script': /^queens-lab\.js$/,
  'The site as one file': /^queens-lab\.html$/,
  "Debug's editor": /-editor\.js$/,
  'The JavaScript runner': /-javascript\.js$/,
  'The Python runner, with Pyodide': /-python.*\.js$/,
};

const kilobytes = (bytes) => `${(bytes.length / 1000).toFixed(0)} KB`;

export default async function ({ browser }) {
  const sizes = Object.entries(FILES).map(([title, pattern]) => {
    const names = readdirSync(root('dist')).filter((name) => pattern.test(name));
    const bytes = Buffer.concat(names.map((name) => readFileSync(root(`dist/${name}`))));
    return [title, kilobytes(bytes), kilobytes(gzipSync(bytes))];
  });
  table([['File', 'Size', 'Gzipped'], ...sizes]);

  const load = await fastest(5, () => firstPicture(browser, fileUrl('dist/queens-lab.html')));
  table([['From navigation to the first picture, from `file://`'], [`${(load.seconds * 1000).toFixed(0)} ms`]]);
}
