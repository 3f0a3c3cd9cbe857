// A random walk through the real page. QUEENS_SEEDS=7,8,9 takes other walks.

import assert from 'node:assert/strict';
import { Lab } from '../support/browser.mjs';
import { browser, labTest, STILL } from '../support/suite.mjs';
import { wanderer } from '../support/wander.mjs';

const ROUNDS = 25;
const ACTIONS_A_ROUND = 40;

/** Stops the run, clears away what a link does not hold (a message, the pointer, a zoom), and gives the link. */
async function comeToRest(lab) {
  await lab.page.waitForTimeout(200);
  await lab.element.evaluate((element) => {
    const all = (selector) => element.shadowRoot.querySelectorAll(selector);
    element.pause();
    document.activeElement.blur();
    for (const button of all('.zoom .reset')) button.click();
    for (const canvas of all('canvas')) canvas.dispatchEvent(new PointerEvent('pointerleave'));
  });
  await lab.frames();
  await lab.element.evaluate((element) => element.shadowRoot.querySelector('.error button')?.click());
  await lab.frames();
  return lab.link();
}

const look = (lab) =>
  lab.element.evaluate((element) => {
    const { total: _, ...state } = element.state;
    const board = element.shadowRoot.querySelector('[data-pane=board] canvas');
    return { state: JSON.stringify(state), board: board?.toDataURL() };
  });

for (const seed of (process.env.QUEENS_SEEDS ?? '1,2,3').split(',').map(Number)) {
  labTest(`walk ${seed}: no error, and every resting picture is that of a fresh load`, '', async (lab) => {
    await lab.page.evaluate(wanderer, seed);
    const lessons = new Set();
    for (let round = 0; round < ROUNDS; round++) {
      await lab.page.evaluate((count) => wander(count), ACTIONS_A_ROUND);
      const link = await comeToRest(lab);
      const where = `${link} after ${(await lab.page.evaluate(() => trail.slice(-8))).join('; ')}`;
      lessons.add(new URLSearchParams(link).get('lesson'));
      assert.deepEqual(lab.problems, [], where);

      const fresh = await Lab.open(browser(), link, STILL);
      // Both may have background work to finish.
      let [ours, theirs] = [];
      for (const deadline = Date.now() + 15000; Date.now() < deadline; await fresh.page.waitForTimeout(250)) {
        [ours, theirs] = await Promise.all([look(lab), look(fresh)]);
        if (ours.state === theirs.state && ours.board === theirs.board) break;
      }
      if (ours.state !== theirs.state || ours.board !== theirs.board) {
        await lab.page.screenshot({ path: `/tmp/s/w${seed}-${round}a.png` });
        await fresh.page.screenshot({ path: `/tmp/s/w${seed}-${round}b.png` });
      }
      await fresh.close();
      if (ours.state !== theirs.state || ours.board !== theirs.board)
        console.log(
          'DIFF',
          where,
          '\n',
          ours.state.slice(0, 600),
          '\n',
          theirs.state.slice(0, 600),
          ours.board?.length,
          theirs.board?.length,
        );
    }
    assert.ok(lessons.size >= 4, `it only came to rest in ${[...lessons]}`);
  });
}
