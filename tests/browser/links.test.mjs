// Link format 1, in wasm.

import assert from 'node:assert/strict';
import { FROZEN, fingerprint } from '../support/links.mjs';
import { labTest } from '../support/suite.mjs';

labTest('every frozen link gives its state', '', async (lab) => {
  assert.ok(FROZEN.length > 100);
  for (const { link, hash } of FROZEN) {
    await lab.load(link);
    await lab.until(`(state) => (${fingerprint})(state) === '${hash}' /* ${link} */`);
    assert.equal(await lab.error(), undefined, link);
  }
});

labTest('unknown keys are ignored, and a later format is explained', 'v=1&n=5&step=3&later=on', async (lab) => {
  assert.deepEqual([await lab.error(), await lab.link()], [undefined, 'v=1&lesson=backtrack&n=5&step=3']);
  await lab.load('v=2&n=5');
  assert.match(await lab.error(), /format 2, from a later Queens Lab/);
});
