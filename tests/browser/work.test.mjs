// No action loses what the viewer made: Undo, the page's drafts, and the browser's history.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit } from '../support/audit.mjs';
import { fileUrl, Lab, PHONE } from '../support/browser.mjs';
import { browser, labTest, STILL } from '../support/suite.mjs';

const TEXT = 'My program\n3 1 4 2\n2 4 1 3';
const GAME = 'lesson=play&n=6&moves=1,2+2,4';
const PUZZLE = 'lesson=rearrange&mode=hand&board=1.1/.%23./...&moves=1%0A0 0 1 0';

const box = (lab) => lab.element.locator('textarea').first();
const offer = (lab) => lab.element.locator('.offer');
const key = async (lab, name) => new URLSearchParams(await lab.link()).get(name);

async function tab(lab, name) {
  await lab.page.getByRole('navigation').getByRole('link', { name }).click();
  await lab.frames(3);
}

async function accept(lab) {
  await offer(lab).getByRole('button', { name: 'Undo' }).click();
  await lab.frames();
}

async function paste(lab, text, field = box(lab)) {
  // Playwright's own `fill` inserts line by line, which takes minutes for a long text.
  await field.evaluate((field, text) => {
    field.value = text;
    for (const type of ['input', 'blur']) field.dispatchEvent(new Event(type));
  }, text);
  await lab.frames();
}

async function reload(lab) {
  await lab.page.reload();
  await lab.ready();
}

/** Runs one request on the page's store of drafts, after those that the page has begun. */
const inStore = (lab, method, ...args) =>
  lab.page.evaluate(
    async ([method, args]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await done(indexedDB.open('queens-lab'));
      return done(
        database
          .transaction('drafts', 'readwrite')
          .objectStore('drafts')
          [method](...args),
      );
    },
    [method, args],
  );

/** The drafts are read a moment after the page starts, and shown in the frame after that. */
async function untilLinked(lab, link) {
  await lab.page.waitForFunction((link) => document.querySelector('n-queens').link === link, link);
  await lab.frames();
}

const walkthrough = (lab) => lab.page.getByRole('combobox', { name: /Walkthrough/ }).selectOption({ index: 2 });
const DISCARDS = [
  ['a tour', 'lesson=check&board=3 1 4 2', (lab) => lab.press('Guided tour')],
  ['a walkthrough', 'lesson=check&board=3 1 4 2', walkthrough],
  ['Clear', 'lesson=check&board=3 1 4 2', (lab) => lab.press('Clear')],
  ['a walkthrough', GAME, walkthrough],
  ['N + then −', GAME, (lab) => lab.press('Increase N').then(() => lab.press('Decrease N'))],
  ['New board', PUZZLE, (lab) => lab.press('New board')],
];

for (const [name, link, discard] of DISCARDS) {
  labTest(`Undo is offered after ${name}, and brings back ${link}`, link, async (lab) => {
    const before = await lab.link();
    await discard(lab);
    await offer(lab).waitFor();
    assert.notEqual(await lab.link(), before);
    await accept(lab);
    assert.equal(await lab.link(), before);
    await discard(lab);
    await lab.page.keyboard.press('Control+z');
    assert.equal(await lab.link(), before);
  });
}

labTest(
  'on a phone the offer is in sight, leaves the board where it is, and can be hidden',
  GAME,
  async (lab) => {
    const board = () => lab.pane('board').boundingBox();
    const before = await board();
    await lab.press('Increase N');
    const { y, height } = await offer(lab).boundingBox();
    assert.ok(y >= before.y + before.height && y + height <= 844, `the offer is at ${y}`);
    assert.deepEqual(await board(), before);
    assert.deepEqual(await audit(lab.page), []);
    await lab.press('Hide this offer');
    assert.equal(await offer(lab).count(), 0);
  },
  { ...STILL, ...PHONE },
);

labTest('Ctrl+Z in the text box takes back a click on the board, and then the typing', 'lesson=check', async (lab) => {
  const first = await box(lab).inputValue();
  const typed = 'My board\n3 1 4 2';
  await paste(lab, typed);
  await lab.clickCell(1, 1);
  const clicked = await box(lab).inputValue();
  assert.notEqual(clicked, typed);
  for (const [chord, text] of [
    ['Control+z', typed],
    ['Control+Shift+z', clicked],
    ['Control+z', typed],
    ['Control+z', first],
  ]) {
    await box(lab).press(chord);
    assert.equal(await box(lab).inputValue(), text);
  }
});

labTest('a draft outlasts a change of lesson and a reload', 'lesson=check', async (lab) => {
  await paste(lab, TEXT);
  await tab(lab, 'Play');
  await lab.clickCell(1, 2);
  await tab(lab, 'Repair');
  assert.equal(await inStore(lab, 'count'), 2);
  await reload(lab);
  await tab(lab, 'Check');
  await lab.page.waitForURL(/My.program/);
  assert.equal(await box(lab).inputValue(), TEXT);
  await tab(lab, 'Play');
  assert.equal(await key(lab, 'moves'), '1,2');
  assert.equal(await offer(lab).count(), 0);
});

labTest('a text too large for the address comes back on a reload, and on Back', 'lesson=check', async (lab) => {
  const text = '2 4 1 3\n'.repeat(5000);
  await paste(lab, text);
  await lab.element.getByText('too large for the address').waitFor();
  const link = await lab.link();
  assert.equal(await inStore(lab, 'count'), 1);
  await reload(lab);
  await untilLinked(lab, link);
  await tab(lab, 'Play');
  await lab.page.goBack();
  await untilLinked(lab, link);
  assert.equal(await box(lab).inputValue(), text);
});

labTest(
  'a list of 3,000 moves comes back with its board',
  'lesson=rearrange&mode=list&board=1../.../...',
  async (lab) => {
    await paste(
      lab,
      `3000\n${'0  0  1  0\n1  0  0  0\n'.repeat(1500)}`,
      lab.element.getByRole('textbox', { name: /move/i }),
    );
    const link = await lab.link();
    assert.equal(await inStore(lab, 'count'), 1);
    assert.equal(new URL(lab.page.url()).hash, '#v=1&lesson=rearrange');
    await reload(lab);
    await untilLinked(lab, link);
    assert.equal(await key(lab, 'board'), '1../.../...');
  },
);

labTest('a link opens as it is and offers the draft, here one of format 1', 'lesson=play', async (lab) => {
  await lab.clickCell(1, 1);
  await lab.page.waitForURL(/moves/);
  const current = [
    ['v', '1'],
    ['lesson', 'check'],
    ['board', TEXT],
  ];
  await inStore(lab, 'put', { lesson: 'check', current });
  await lab.page.goto('about:blank');
  await lab.page.goto(`${fileUrl('dist/queens-lab.html')}#lesson=check&board=1+2+3`);
  await offer(lab).waitFor();
  assert.equal(await box(lab).inputValue(), '1 2 3');
  await accept(lab);
  assert.equal(await box(lab).inputValue(), TEXT);
});

labTest('what another tab has stored is put aside, and not overwritten', 'lesson=check', async (lab) => {
  const board = (keys) => Object.fromEntries(keys ?? []).board;
  const storing = async (text) => {
    await paste(lab, text);
    let record;
    while (board(record?.current) !== text) record = await inStore(lab, 'get', 'check');
    return record;
  };
  const { current } = await storing('1 2');
  await inStore(lab, 'put', {
    lesson: 'check',
    current: [...current.filter(([key]) => key !== 'board'), ['board', TEXT]],
  });
  for (const text of ['1 2 3', '1 2 3 4']) assert.equal(board((await storing(text)).other), TEXT);
  assert.equal(board((await storing('Q')).aside), '1 2 3 4');
  await reload(lab);
  for (const text of [TEXT, '1 2 3 4']) {
    await lab.element.focus();
    await lab.page.keyboard.press('Control+z');
    await lab.frames();
    assert.equal(await box(lab).inputValue(), text);
  }
});

test('the page says when it cannot keep a draft, and a frame never tries', async () => {
  for (const [query, tries] of [
    ['', 1],
    ['?embed', 0],
  ]) {
    const lab = await Lab.blank(browser(), STILL);
    await lab.page.addInitScript(() => {
      window.tries = 0;
      IDBFactory.prototype.open = () => {
        window.tries++;
        throw new DOMException('Storage is blocked.', 'SecurityError');
      };
    });
    await lab.page.goto(`${fileUrl('dist/queens-lab.html')}${query}#lesson=check`);
    await lab.ready();
    await paste(lab, TEXT);
    if (tries) await lab.element.getByText('could not store your draft').waitFor();
    assert.equal(await lab.page.evaluate(() => window.tries), tries);
    await lab.close();
  }
});

labTest('walkthroughs and tours make history entries, and a closed tour returns', GAME, async (lab) => {
  const before = await lab.link();
  for (const leave of [walkthrough, (lab) => lab.press('Guided tour').then(() => lab.press('Next stop'))]) {
    await leave(lab);
    await lab.frames();
    await lab.page.goBack();
    await untilLinked(lab, before);
  }
  await lab.press('Guided tour');
  await lab.press('Leave the tour');
  assert.equal(await lab.link(), before);
  assert.equal(await offer(lab).count(), 0);
});

labTest('Back returns to the very step at which a fast run was left', 'n=12&speed=1000', async (lab) => {
  await lab.press('Play');
  // By then the address is written only now and then.
  await lab.frames(45);
  const step = await lab.element.evaluate((element) => {
    element.pause();
    const { step } = element.state;
    document.querySelector('nav a[href$=repair]').click();
    return step;
  });
  await lab.page.waitForURL(/lesson=repair/);
  await lab.page.goBack();
  await lab.page.waitForFunction(() => document.title.startsWith('Backtrack'));
  assert.equal(await key(lab, 'step'), String(step));
});
