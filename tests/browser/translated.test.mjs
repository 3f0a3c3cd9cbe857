// The 3×3 walkthrough, every tour and every dialog in each language: nothing is clipped, and no English is left.

import assert from 'node:assert/strict';
import { LANDSCAPE, PHONE, PROJECTOR } from '../support/browser.mjs';
import { debugLink, run, WRONG_JAVASCRIPT } from '../support/debugging.mjs';
import { plainWords, pseudoLanguage } from '../support/pseudo.mjs';
import { noteTexts, readPage } from '../support/reading.mjs';
import { survey } from '../support/sight.mjs';
import { lessons, STILL, slowLabTest } from '../support/suite.mjs';

const LESSONS = await lessons();
const UNIT = ['lecture', 'practice', 'mend', 'worksheet'];
/** Names, and then what the examples' programs hold or print. */
const UNTRANSLATED = new Set('Queens Lab Python JavaScript Java TikZ GIF JSON Lines FEN English'.split(' '));
const CODE = /\b(row|cols?|place|Found)\b|https:\S+/g;

/** Calls `look` on every screen of the sweep, with its name. */
async function sweep(lab, look) {
  const rest = async () => {
    await lab.element.evaluate((element) => element.seek(element.state.step).catch(() => {}));
    await lab.frames();
  };
  await lab.load('n=3');
  for (let step = 0, last = (await lab.state()).total; step <= last; step++) {
    await lab.seek(step);
    await look(`3×3, step ${step}`);
  }
  const tours = [...LESSONS.map((lesson) => `lesson=${lesson}`), ...UNIT.map((name) => `stops=backtracking-${name}`)];
  for (const tour of tours) {
    await lab.load(`${tour}&variant=7&tour=1`);
    const stops = Math.max(...(await lab.element.locator('.tour .badge').textContent()).match(/\d+/g));
    for (let stop = 1; stop <= stops; stop++) {
      await rest();
      await look(`${tour}, stop ${stop}`);
      await lab.element.locator('.onward').evaluate((button) => button.click());
    }
  }
  for (const lesson of LESSONS) {
    await lab.load(`lesson=${lesson}`);
    await look(lesson);
    await lab.element.locator('.more summary').click();
    await look(`${lesson}, more options`, { isCovered: true });
    await lab.page.keyboard.press('Escape');
  }
  await lab.load(debugLink(WRONG_JAVASCRIPT));
  await run(lab);
  await lab.frames();
  await look('a finding');
  await lab.load('n=4&step=9');
  for (const button of [2, 3, 5, 1]) {
    await lab.page.locator(`.actions > :nth-child(${button})`).click();
    await lab.page.locator('dialog summary').evaluateAll((all) => all.map((summary) => summary.click()));
    if (button === 1) await lab.page.locator('.teach .add').click();
    await lab.frames();
    await look(`the header's button ${button}`, { isCovered: true });
    await lab.page.locator('.dialog-head button, .teach .head button').click();
  }
  await lab.page.keyboard.press('f');
  await lab.frames();
  await look('presenting');
  await lab.page.keyboard.press('?');
  await look('the keys', { isCovered: true });
}

/** Names each fault with the first screen that has it. */
async function assertReadable(lab, { strays = () => false, mayScroll = false } = {}) {
  await lab.page.evaluate(noteTexts);
  const [faults, seen] = [new Map(), new Set()];
  await sweep(lab, async (where, { isCovered } = {}) => {
    const hidden = isCovered || mayScroll ? [] : (await survey(lab.element)).faults;
    const { texts, cut } = await lab.page.evaluate(readPage);
    const borrowed = await lab.page.locator('[data-borrowed]').allTextContents();
    const found = [
      ...cut.map((text) => `cut: ${text}`),
      ...[...borrowed, ...texts.filter(strays)].map((text) => `English: ${text}`),
    ];
    for (const fault of [...found, ...hidden]) faults.set(fault, faults.get(fault) ?? where);
    for (const text of texts) seen.add(text);
  });
  assert.ok(seen.size > 1000, `only ${seen.size} texts were seen`);
  assert.ok(faults.size === 0, [...faults].map(([fault, where]) => `${where}: ${fault}`).join('\n'));
}

for (const screen of [PROJECTOR, PHONE]) {
  const size = `${screen.viewport.width}×${screen.viewport.height}`;
  for (const locale of ['en', 'es', 'fr', 'zh-CN'])
    slowLabTest(
      `at ${size} in ${locale} every word can be read`,
      '',
      async (lab) => {
        assert.equal(await lab.element.locator('.frame').getAttribute('lang'), locale);
        await assertReadable(lab);
      },
      { ...screen, ...STILL, locale },
    );

  slowLabTest(
    `at ${size} a pseudo-language finds no text outside the messages, and none that is clipped`,
    '',
    async (lab) => {
      await lab.element.evaluate((element, messages) => Object.assign(element, { messages }) && null, pseudoLanguage());
      const strays = (text) => plainWords(text.replace(CODE, '')).some((word) => !UNTRANSLATED.has(word));
      // The longest sentences then scroll in their banner, as they are meant to.
      await assertReadable(lab, { strays, mayScroll: true });
    },
    { ...screen, ...STILL },
  );
}

// French has the longest labels, and a phone on its side the least room for them.
slowLabTest('at 844×390 in fr no word is clipped', '', (lab) => assertReadable(lab, { mayScroll: true }), {
  ...LANDSCAPE,
  ...STILL,
  locale: 'fr',
});
