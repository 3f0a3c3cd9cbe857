import assert from 'node:assert/strict';
import { PHONE } from '../support/browser.mjs';
import { labTest, STILL } from '../support/suite.mjs';

/** The queens as `row,col` words. */
const queens = async (lab) => (await lab.state()).queens.join(' ');
const says = (lab, pane, text) => lab.pane(pane).getByText(text).waitFor();
const counter = (lab, name) => lab.pane('counters').locator(`dt:text-is("${name}") + dd`).textContent();

async function drag(lab, from, to) {
  const [start, end] = [await lab.cell(...from), await lab.cell(...to)];
  await lab.page.mouse.move(start.x, start.y);
  await lab.page.mouse.down();
  await lab.page.mouse.move(end.x, end.y, { steps: 3 });
  await lab.page.mouse.up();
  await lab.frames();
}

async function type(lab, keys) {
  for (const key of keys.split(' ')) await lab.page.keyboard.press(key);
  await lab.frames();
}

labTest('queens are placed, dragged and lifted by mouse, and moves undone', 'lesson=play&n=4', async (lab) => {
  await says(lab, 'advice', 'exactly 2 ways');
  const empty = await lab.pixel(1, 2);
  await lab.clickCell(1, 1);
  await lab.clickCell(2, 2);
  assert.match((await lab.state()).narration, /\(1,1\) and \(2,2\) attack each other along their diagonal/);
  assert.equal(await counter(lab, 'Clashes'), '1');

  await drag(lab, [2, 2], [2, 4]);
  await drag(lab, [1, 1], [1, 2]);
  assert.equal(await queens(lab), '1,2 2,4');
  assert.notEqual(await lab.pixel(1, 2), empty);
  assert.deepEqual([await counter(lab, 'Clashes'), await counter(lab, 'Free cells')], ['0', '3']);
  await says(lab, 'advice', 'exactly 1 way');

  await drag(lab, [1, 2], [2, 4]);
  assert.equal(await queens(lab), '1,2 2,4');
  assert.match((await lab.state()).narration, /has a queen/);
  await drag(lab, [1, 2], [1, 5]);
  await lab.clickCell(2, 4);
  assert.equal(await queens(lab), '');

  await lab.press('Undo');
  await lab.press('Undo');
  assert.equal(await queens(lab), '1,2 2,4');
  await lab.page.waitForURL(/2,4-?.*\+\/\+-1,2\+-2,4/);
  await lab.page.reload();
  await lab.ready();
  await lab.press('Redo');
  assert.equal(await queens(lab), '2,4');
});

labTest('a board is solved by keyboard alone', 'lesson=play&n=4', async (lab) => {
  const grid = lab.element.getByRole('grid');
  await grid.focus();
  await type(lab, 'Enter Shift+ArrowRight ArrowDown End Space');
  assert.equal(await queens(lab), '1,2 2,4');
  await type(lab, 'Control+z Control+z');
  assert.equal(await queens(lab), '1,1');
  await type(lab, 'Control+Shift+z Control+Shift+z ArrowDown Home Enter h h');
  assert.equal(await queens(lab), '1,2 2,4 3,1 4,3');
  assert.match((await lab.state()).narration, /no two share a line/);
  assert.equal(
    await grid.getByRole('gridcell').first().textContent(),
    'Row 1, column 1: attacked from (1,2) and (3,1).',
  );
});

labTest(
  'a board is solved by touch, and a finger on a queen does not scroll the page',
  'lesson=play&n=4',
  async (lab) => {
    await lab.tapCell(4, 4);
    const [start, end] = [await lab.cell(4, 4), await lab.cell(1, 2)];
    const scrolled = await lab.page.evaluate(() => scrollY);
    const touch = await lab.page.context().newCDPSession(lab.page);
    for (const [type, touchPoints] of [
      ['touchStart', [start]],
      ['touchMove', [{ x: start.x, y: end.y }]],
      ['touchMove', [end]],
      ['touchEnd', []],
    ]) {
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
      await lab.frames();
    }
    assert.equal(await queens(lab), '1,2');
    assert.equal(await lab.page.evaluate(() => scrollY), scrolled);
    for (const cell of [
      [2, 4],
      [3, 3],
      [3, 3],
      [3, 1],
      [4, 3],
    ])
      await lab.tapCell(...cell);
    assert.equal(await queens(lab), '1,2 2,4 3,1 4,3');
    assert.equal((await lab.overflow()).x, 0);
  },
  { ...PHONE, ...STILL },
);

labTest('the move that lost is named and can be undone', 'lesson=play&moves=1,1+2,3+3,5', async (lab) => {
  await says(lab, 'advice', 'lost at move 2: Place (2,3)');
  await lab.press('Undo from move 2');
  assert.equal(await queens(lab), '1,1');
  await says(lab, 'advice', 'exactly 4 ways');

  const shaded = await lab.pixel(1, 3);
  await lab.page.getByLabel('Shade attacked cells').uncheck();
  assert.notEqual(await lab.pixel(1, 3), shaded);
  assert.equal(await lab.pixel(1, 3), await lab.pixel(2, 4));

  await lab.press('Increase N');
  assert.equal(await queens(lab), '');
});

labTest('the computer continues around pinned queens and blocked cells', 'lesson=play&n=5', async (lab) => {
  await lab.clickCell(4, 2);
  await lab.choose('Tool', 'Block cells');
  await lab.clickCell(1, 1);
  await says(lab, 'advice', 'exactly 1 way');
  await lab.press('Let the computer continue');
  assert.match(await lab.link(), /lesson=backtrack/);
  await lab.seek((await lab.until((state) => state.total)).total);
  assert.equal(await queens(lab), '1,3 2,1 3,4 4,2 5,5');

  await lab.load('lesson=play&n=4&moves=4,4');
  await lab.press('Let the computer continue');
  await lab.seek((await lab.until((state) => state.total)).total);
  const { event, counters } = await lab.state();
  assert.deepEqual([event, counters.solution ?? 0, await queens(lab)], ['done', 0, '4,4']);
});

// Sixteen rows must share fifteen columns, which the search can only learn by trying them all.
const HARD = [...Array(16).fill(`15${'x'.repeat(17)}`), ...Array(16).fill('32')].join('/');

labTest('play goes on while a hard position is being searched', `lesson=play&board=${HARD}`, async (lab) => {
  await says(lab, 'advice', 'Searching');
  await lab.clickCell(32, 32);
  assert.equal(await queens(lab), '32,32');
  await says(lab, 'advice', 'Searching');
});
