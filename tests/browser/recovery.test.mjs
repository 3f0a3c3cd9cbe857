// What the page does when the browser fails it, and with text that looks like code.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { audit } from '../support/audit.mjs';
import { labTest, slowLabTest } from '../support/suite.mjs';
import { frozen } from '../support/tours.mjs';

labTest('a job whose worker dies is finished all the same', '', async (lab) => {
  await lab.page.evaluate(() => {
    const fault = URL.createObjectURL(new Blob(['onmessage = () => { throw new RangeError("out of memory") }']));
    window.hired = 0;
    window.Worker = new Proxy(Worker, {
      construct: (Original, [script]) => new Original(window.hired++ === 0 ? fault : script),
    });
  });
  for (const seed of [1, 2]) {
    await lab.load(`lesson=repair&n=100000&seed=${seed}`);
    await lab.until((state) => state.queens.length === 100_000);
  }
  assert.equal(await lab.page.evaluate(() => window.hired), 2, 'the next job gets a worker again');
  lab.problems = lab.problems.filter((problem) => !problem.includes('out of memory'));
});

slowLabTest('a job whose worker falls silent is finished all the same', '', async (lab) => {
  await lab.page.clock.install();
  await lab.page.evaluate(() => {
    // A worker that the system ends for want of memory fires no event at all.
    Worker.prototype.postMessage = Worker.prototype.terminate;
  });
  await lab.load('lesson=repair&n=100000');
  assert.equal((await lab.state()).queens.length, 0);
  await lab.page.clock.runFor(30_000);
  await lab.until((state) => state.queens.length === 100_000);
});

/** Makes every worker's report arrive as bytes that no job wrote, which the engine takes for a fault of its own. */
function garbleReports() {
  Worker.prototype.postMessage = function () {
    setTimeout(() => this.onmessage?.({ data: { kind: 'report', bytes: Uint8Array.of(255), finished: true } }), 200);
  };
}

labTest(
  'a panic keeps its message and place, and the viewer can copy them with the link',
  '',
  async (lab) => {
    await lab.page.evaluate(garbleReports);
    // The second panic of a module must be told as well as the first.
    for (const seed of [1, 2]) {
      const link = `v=1&lesson=repair&n=1000&seed=${seed}`;
      await lab.load(link);
      await lab.press('Copy details');
      await lab.element.getByRole('status').getByText('Copied').waitFor();
      const copied = await lab.page.evaluate(() => navigator.clipboard.readText());
      assert.match(copied, /^panicked at crates\/queens-player\/src\/job\.rs:\d+:\d+:\na job's report reads back/);
      assert.ok(copied.includes(`\nLink: #${link}\n`), copied);
      assert.equal(await lab.element.getByLabel('Details of the fault').inputValue(), copied);
      assert.deepEqual(await audit(lab.page), []);
      assert.match(lab.problems.splice(0).join(), /a job's report reads back/);
      await lab.press('Start again');
    }
    await lab.seek(1);
  },
  { permissions: ['clipboard-read', 'clipboard-write'] },
);

labTest("starting again after a fault keeps a student's marks", frozen('link'), async (lab) => {
  await lab.press('Next stop');
  await lab.press('Turn back');
  const answers = new URLSearchParams(await lab.link()).get('answers');
  await lab.page.evaluate(garbleReports);
  await lab.load('lesson=repair&n=1000');
  await lab.press('Start again');
  await lab.element.getByText('Tour 2 of 11').waitFor();
  assert.ok(answers);
  assert.equal(new URLSearchParams(await lab.link()).get('answers'), answers);
  assert.match(lab.problems.splice(0).join(), /a job's report reads back/);
});

labTest('a canvas that loses its context is painted again', 'n=4&step=18', async (lab) => {
  const before = await lab.picture('board');
  const canvas = lab.pane('board').locator('canvas');
  // A restored context is blank and has forgotten its scale, as after this.
  await canvas.evaluate((canvas) => canvas.getContext('2d').reset());
  assert.ok((await lab.picture('board')) !== before);
  await canvas.dispatchEvent('contextrestored');
  await lab.frames();
  assert.ok((await lab.picture('board')) === before);
});

const MARKUP = '<img src=x onerror=alert(1)>"\'&amp;</text></svg></script>=1+1';

labTest('markup in links, boards and file names stays text', `n=${encodeURIComponent(MARKUP)}`, async (lab) => {
  const planted = () => lab.page.locator('img').count();
  assert.match(await lab.error(), /<img src=x/);

  await lab.load('lesson=check');
  const file = { name: '<img src=x>.txt', mimeType: 'text/plain', buffer: Buffer.alloc(17 << 20, '1') };
  await lab.element.locator('input[type=file]').setInputFiles(file);
  await lab.element.getByRole('alert').getByText('<img src=x>.txt is').waitFor();
  assert.equal(await planted(), 0);

  for (const keys of [{ lesson: 'check' }, { lesson: 'rearrange', mode: 'list' }]) {
    await lab.load(String(new URLSearchParams({ ...keys, [keys.mode ? 'moves' : 'board']: MARKUP })));
    assert.equal(await lab.element.locator('textarea').inputValue(), MARKUP);
    const svg = await lab.element.evaluate((element) => {
      const { documentElement } = new DOMParser().parseFromString(element.toSVG(), 'image/svg+xml');
      return [documentElement.localName, documentElement.querySelectorAll('img, script, parsererror').length];
    });
    assert.deepEqual([await planted(), ...svg], [0, 'svg', 0]);
  }

  // The handout's heading has the teacher's title.
  await lab.load(`lesson=backtrack&board=${encodeURIComponent('<b>x</b>\n2 4 1 3')}`);
  await lab.press('Export');
  await lab.page.getByRole('radio', { name: /Handout/ }).check();
  await lab.page.getByRole('textbox', { name: 'Title' }).fill('<b>x</b>');
  const [download] = await Promise.all([lab.page.waitForEvent('download'), lab.press('Download')]);
  assert.match(readFileSync(await download.path(), 'utf8'), /&lt;b&gt;x&lt;\/b&gt;/);
});
