// Tours that are written inside the widget, practice, and what a question keeps to itself.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { audit } from '../support/audit.mjs';
import { LANDSCAPE, Lab, PHONE, PROJECTOR } from '../support/browser.mjs';
import { assertInView, scriptRoutes } from '../support/debugging.mjs';
import { serve } from '../support/server.mjs';
import { inSight } from '../support/sight.mjs';
import { browser, labTest, STILL, slowLabTest } from '../support/suite.mjs';
import { EVERY_KIND, frozen } from '../support/tours.mjs';

const routes = scriptRoutes();
const server = await serve(routes);
after(() => server.close());

async function host(markup) {
  routes['/'] = `<!doctype html><title>Course</title><script src="/queens-lab.js"></script>${markup}`;
  const lab = await Lab.blank(browser(), STILL);
  await lab.page.goto(server.origin);
  await lab.ready();
  return lab;
}

const caption = (lab) => lab.element.locator('[part=tour] p').evaluate((words) => words.lastChild.textContent);

test("a stop's keys lie over the widget's, and the tour follows its markup", async () => {
  const lab = await host(`<n-queens n="5" step="2" tour="1" class="wide">
    <queens-stop n="4" step="9" id="lost">Two queens,
      and <em>row 3</em> is lost.<!-- unseen --></queens-stop>
    <queens-question n="4" step="10" ask="next">What happens now?</queens-question>
    <queens-stop stpe="3">A slip.</queens-stop>
    <queens-stop>The widget's own.</queens-stop>
  </n-queens>`);
  const change = async (edit) => {
    await lab.element.evaluate(edit);
    await lab.frames();
  };
  assert.deepEqual([await caption(lab), (await lab.state()).event], ['Two queens, and row 3 is lost.', 'dead_end']);
  await change((element) => element.setAttribute('tour', '2'));
  await lab.clickCell(2, 4);
  await lab.press('Check');
  await change((element) => Object.assign(element, { className: 'other' }).setAttribute('theme', 'dark'));
  const { step, score } = await lab.state();
  assert.deepEqual([step, score], [10, { score: 1, max: 1 }]);
  await lab.press('Next stop');
  assert.match(await lab.error(), /^Stop 3 of this tour is broken\. .*“stpe”/);
  await lab.press('Next stop');
  assert.match(await lab.link(), /n=5&.*step=2$/);
  await change((element) => {
    element.lastElementChild.textContent = '<img src=x onerror=alert(1)>';
  });
  assert.deepEqual([await caption(lab), await lab.error()], ['<img src=x onerror=alert(1)>', undefined]);
  await lab.close();
});

test('the frozen markup holds the frozen tour', async () => {
  const lab = await host(frozen('html'));
  const other = await Lab.open(browser(), frozen('link'), STILL);
  for (const _ of EVERY_KIND.stops) {
    assert.deepEqual([await caption(lab), await lab.state()], [await caption(other), await other.state()]);
    for (const each of [lab, other])
      await each.element
        .locator('.onward')
        .click()
        .then(() => each.frames());
  }
  await Promise.all([lab.close(), other.close()]);
});

labTest(
  'an open question has no answer in the accessibility tree, and no transport',
  `${frozen('link')}&tour=2`,
  async (lab) => {
    const before = await lab.element.ariaSnapshot();
    assert.doesNotMatch(before, /slider|tree|: attacked|: free/);
    assert.match(before, /Row 2, column 3: tried already/);
    for (const key of ['End', 'k', 'g']) await lab.page.keyboard.press(key);
    await assert.rejects(lab.seek(11), /RangeError/);
    assert.equal((await lab.state()).step, 10);
    await lab.press('Hint');
    assert.match(await lab.element.ariaSnapshot(), /Row 2, column 1: attacked/);
  },
);

test('practice has another board each time, and its link keeps the board and the moves', async () => {
  const labs = await Promise.all([1, 2, 3].map(() => Lab.open(browser(), 'n=6&mode=practice', STILL)));
  assert.ok(new Set(await Promise.all(labs.map((lab) => lab.picture('board')))).size > 1);
  const [lab, other] = labs;
  await lab.press('Turn back');
  await other.load(await lab.link());
  assert.deepEqual(
    [await other.picture('board'), (await other.state()).score],
    [await lab.picture('board'), { score: 0, max: 1 }],
  );
  await Promise.all(labs.map((each) => each.close()));
});

for (const [name, screen] of Object.entries({ projector: PROJECTOR, phone: PHONE, 'phone on its side': LANDSCAPE }))
  slowLabTest(
    `every question fits a ${name}, and passes axe-core`,
    '',
    async (lab) => {
      for (const [index, { ask }] of EVERY_KIND.stops.entries()) {
        await lab.load(`${frozen('link')}&tour=${index + 1}`);
        if (ask === 'mend') await lab.element.locator('.cm-content').waitFor();
        await inSight(lab.element, ask);
        if (ask === 'choice') await assertInView(lab.element.locator('.choices li').first(), 'the first answer');
        assert.deepEqual([await lab.overflow(), await audit(lab.page)], [{ x: 0, y: 0 }, []], ask);
      }
    },
    { ...STILL, ...screen },
  );

labTest(
  'the score of a finished tour hides no option on a phone on its side',
  `lang=fr&answers=1:right:1,1&stops=${encodeURIComponent('{"queens-tour": 1, "stops": [{"ask": "next"}]}')}`,
  async (lab) => {
    await assertInView(lab.element.locator('.result b'), 'the score');
    const settings = await lab.element.locator('.settings').evaluate((row) => [row.scrollWidth, row.clientWidth]);
    assert.equal(...settings);
  },
  { ...STILL, ...LANDSCAPE },
);

slowLabTest("the unit's programs are wrong until they are mended", 'stops=backtracking-mend&tour=1', async (lab) => {
  const mends = [
    (text) => text.replace('col - c ==', 'abs(col - c) =='),
    (text) => text.replace('      solve(queens)\n', '$&            queens.pop()\n'),
  ];
  for (const [done, mend] of mends.entries()) {
    const run = () => lab.element.evaluate((element) => element.run());
    assert.deepEqual([(await run()).verdict, (await lab.state()).score.score], ['wrong', done]);
    await lab.element.locator('.cm-content').press('Control+a');
    await lab.page.keyboard.insertText(mend(new URLSearchParams(await lab.link()).get('source')));
    assert.deepEqual([(await run()).verdict, (await lab.state()).score.score], ['correct', done + 1]);
    await lab.element.locator('.onward').click();
  }
});

labTest('Export remembers its last settings', 'n=4', async (lab) => {
  await lab.press('Export');
  await lab.page.getByRole('radio', { name: 'Worksheet' }).check();
  await lab.page.getByRole('textbox', { name: 'Title' }).fill('Week 3');
  await lab.page.getByRole('textbox', { name: 'To step', exact: true }).fill('9');
  await lab.choose('One for each', 'placement');
  const settings = () =>
    lab.page
      .locator('.export')
      .locator(':checked:not(option), [type=text], select')
      .evaluateAll((controls) =>
        controls.map((control) => (control.type === 'radio' ? control.parentElement.textContent : control.value)),
      );
  await lab.press('Close');
  await lab.press('Export');
  assert.deepEqual(await settings(), ['Worksheet', 'Week 3', '0', '9', 'placement']);
  await lab.page.reload();
  await lab.ready();
  await lab.press('Export');
  assert.deepEqual(await settings(), ['Worksheet', 'Week 3', '0', '', 'placement']);
});

labTest(
  'a student who leaves the tour or goes back keeps their marks, and finds no key',
  `${frozen('link')}&tour=2`,
  async (lab) => {
    await lab.press('Turn back');
    await lab.press('Explore it');
    await lab.press('Next stop');
    await lab.press('Check');
    await lab.page.goBack();
    await lab.button('Tour 2 of 11').waitFor();
    await lab.press('Export');
    assert.ok(await lab.page.getByRole('radio', { name: 'Key' }).isDisabled());
    for (const name of ['Close', 'Leave the tour', 'Resume the tour']) await lab.press(name);
    await lab.button('Tour 4 of 11').waitFor();
  },
);
