// One browser for a file of tests.

import { after, before, test } from 'node:test';
import { Lab, launch } from './browser.mjs';

let launched;

before(async () => {
  launched = await launch();
});

after(() => launched?.close());

export const browser = () => launched;

/** Moves show at once, so pictures can be compared without waiting. */
export const STILL = { reducedMotion: 'reduce' };

/** A test on the page, opened at `link`. It also fails on any console error or outside request. */
export function labTest(name, link, body, options = STILL) {
  test(name, { timeout: 240_000 }, async () => {
    const lab = await Lab.open(launched, link, options);
    try {
      await body(lab);
    } catch (error) {
      await lab.page.context().close();
      throw lab.problems.length > 0 ? new Error(`${error.stack}\n${lab.problems.join('\n')}`) : error;
    }
    await lab.close();
  });
}
