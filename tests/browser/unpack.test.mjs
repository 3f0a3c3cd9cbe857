// The packed module inside the script.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { bundle } from '../../www/build.mjs';
import { root } from '../support/browser.mjs';

const generated = (name) => readFileSync(root(`www/generated/${name}`));
const module = generated('queens_web_bg.wasm');

test('unpacking gives back each compiled module, byte for byte', async () => {
  const { unpack } = await import(`data:text/javascript;base64,${btoa(await bundle('www/unpack.ts', 'esm'))}`);
  assert.ok(module.equals(await unpack(generated('page.packed'), () => {})));
  assert.ok(generated('widget.wasm').equals(await unpack(generated('widget.packed'), () => {})));
});

test('the module names no folder of the machine that built it', () => {
  for (const part of ['.cargo', `${homedir()}/`]) assert.ok(!module.includes(part), part);
});

test('the script is at most 300 KB gzipped', () => {
  const { length } = gzipSync(readFileSync(root('dist/queens-lab.js')));
  assert.ok(length <= 300_000, `${length} bytes`);
});
