// Debug on the page: from a pasted program to the line that is wrong.

import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { audit } from '../support/audit.mjs';
import { LANDSCAPE, Lab, PHONE, root } from '../support/browser.mjs';
import {
  assertInView,
  debugLink,
  editor,
  example,
  finding,
  paste,
  RIGHT_JAVASCRIPT,
  replaceProgram,
  run,
  sourceOf,
  WRONG_JAVASCRIPT,
  WRONG_PYTHON,
} from '../support/debugging.mjs';
import { inSight } from '../support/sight.mjs';
import { SLOW } from '../support/skips.mjs';
import { browser, labTest, STILL, slowLabTest } from '../support/suite.mjs';

const current = (lab) => lab.element.locator('.cm-current');
const frames = (lab) => lab.page.frames().length;

const CASES = [
  { language: 'Python', source: WRONG_PYTHON, kind: 'attacked', line: 3, mended: example('grid.py') },
  { language: 'JavaScript', source: WRONG_JAVASCRIPT, kind: 'skipped', line: 19, mended: RIGHT_JAVASCRIPT },
];

for (const { language, source, kind, line, mended } of CASES) {
  async function assertFound(lab) {
    const found = await finding(lab);
    assert.deepEqual([found.verdict, found.kind, found.n], ['wrong', kind, 4]);
    const marked = [(await lab.state()).detail.line, ...found.lines];
    assert.ok(marked.includes(line), `line ${line} is not among ${marked}`);
    return found;
  }

  labTest(`${language} by keyboard: paste, run, step through the fault, and mend it`, debugLink(''), async (lab) => {
    await replaceProgram(lab, source);
    await lab.page.keyboard.press('Control+Enter');
    const found = await assertFound(lab);
    assert.equal(await sourceOf(lab), source);
    await assertInView(current(lab), 'at the fault');
    const { detail } = await lab.state();
    assert.equal(await current(lab).textContent(), source.split('\n')[detail.line - 1]);
    await lab.element.getByRole('status').getByText(`Suspect 1 is line ${found.lines[0]}.`).waitFor();

    for (const key of ['Escape', 'Tab', 'Home']) await lab.page.keyboard.press(key);
    await lab.until((state) => state.step === 0);
    await lab.page.keyboard.press('ArrowRight');
    assert.deepEqual((await lab.until((state) => state.event === 'place')).queens, [[1, 1]]);

    await replaceProgram(lab, mended);
    await lab.until((state) => state.finding === null);
    assert.equal(await editor(lab).evaluate((content) => content.matches(':focus')), true);
    assert.equal(await lab.element.locator('.cm-suspect, .cm-current').count(), 0);
    await lab.page.keyboard.press('Control+Enter');
    assert.equal((await finding(lab)).verdict, 'correct');
  });

  for (const [way, screen] of Object.entries({ upright: PHONE, sideways: LANDSCAPE })) {
    (language === 'JavaScript' && way === 'upright' ? labTest : slowLabTest)(
      `${language} by touch, ${way}: paste, run, and step with the board and the line in sight`,
      debugLink(''),
      async (lab) => {
        await editor(lab).tap();
        await paste(lab, source);
        await lab.button('Run').tap();
        const { step } = await assertFound(lab);
        await inSight(lab.element);
        await assertInView(current(lab), 'at the fault');
        await lab.button('Back').tap();
        await lab.until(`(state) => state.step < ${step}`);
        await assertInView(current(lab), 'before it');
        const { fontSize, autocorrect } = await editor(lab).evaluate((content) => ({
          fontSize: getComputedStyle(content).fontSize,
          autocorrect: content.getAttribute('autocorrect'),
        }));
        assert.deepEqual([fontSize, autocorrect], ['16px', 'off']);
      },
      { ...screen, ...STILL },
    );
  }
}

labTest('a pasted log is judged at once, and its link brings back the step', 'lesson=debug', async (lab) => {
  await replaceProgram(lab, example('java.log'));
  const found = await finding(lab);
  assert.deepEqual([found.verdict, found.n, frames(lab)], ['wrong', 4, 1]);
  assert.deepEqual(await run(lab), found);
  for (const step of [0, 3]) {
    await lab.seek(step);
    const fresh = await Lab.open(browser(), await lab.link(), STILL);
    assert.deepEqual(await fresh.state(), await lab.state());
    await fresh.close();
  }
});

labTest(
  'a link runs nothing, and its step is shown after Run',
  debugLink(WRONG_JAVASCRIPT, { step: 7, autoplay: 'off' }),
  async (lab) => {
    const link = await lab.link();
    await editor(lab).waitFor();
    await lab.load(`${link}&autoplay=on&tour=0`);
    for (const key of [' ', 'End', 'Enter']) await lab.page.keyboard.press(key);
    await lab.load(link);
    const { step, finding } = await lab.state();
    assert.deepEqual([step, finding, frames(lab), await lab.error()], [0, null, 1, undefined]);
    assert.match(link, /&step=7$/);
    await lab.press('Run');
    await lab.until((state) => state.finding && state.step === 7);
    assert.equal(frames(lab), 2);
  },
);

labTest('Stop ends a program that never would, and the next one runs', 'lesson=debug', async (lab) => {
  // The recorder cannot see into a regular expression, so nothing but Stop or the time limit ends this.
  await lab.load(debugLink(`console.log(/^(a+)+$/.test('${'a'.repeat(60)}!'));`, { language: 'javascript' }));
  await lab.press('Run');
  await lab
    .pane('verdict')
    .getByText(/^Running/)
    .waitFor();
  await lab.press('Stop');
  const { verdict, kind } = await finding(lab);
  assert.deepEqual([verdict, kind], ['unknown', 'stopped']);
  await replaceProgram(lab, RIGHT_JAVASCRIPT);
  await lab.press('Run');
  assert.equal((await finding(lab)).verdict, 'correct');
});

labTest('a draft outlasts a reload, and does not run by itself', 'lesson=debug', async (lab) => {
  // It is too long for the address, so only the draft can bring it back.
  const long = RIGHT_JAVASCRIPT + '// A remark that makes it long.\n'.repeat(1000);
  await replaceProgram(lab, long);
  await lab.press('Run');
  await finding(lab);
  await lab.page.reload();
  await lab.ready();
  await editor(lab).getByText('function isSafe').waitFor();
  assert.deepEqual([await sourceOf(lab), (await lab.state()).finding, frames(lab)], [long, null, 1]);
});

labTest('markup in a program, its variables, its output and its errors stays text', 'lesson=debug', async (lab) => {
  const markup = '<img src=x onerror=alert(1)>';
  await lab.load(
    debugLink(`const tag = '${markup}';\nconsole.log(tag);\nthrow new Error(tag);\n`, { view: 'printed' }),
  );
  assert.equal((await run(lab)).kind, 'exception');
  for (const pane of ['source', 'printed', 'verdict']) await lab.pane(pane).getByText(markup).first().waitFor();
  await lab.pane('stack').getByText('<img').first().waitFor();
  assert.equal(await lab.page.locator('img[src=x]').count(), 0);
  assert.doesNotMatch(await lab.element.evaluate((element) => element.toSVG()), /<img/);
});

slowLabTest('axe finds nothing at a fault, in any theme', debugLink(WRONG_JAVASCRIPT), async (lab) => {
  await editor(lab).focus();
  await run(lab);
  for (const theme of ['light', 'dark', 'projector']) {
    await lab.element.evaluate((element, theme) => element.setAttribute('theme', theme), theme);
    await lab.element.locator(`[data-theme=${theme}] .cm-suspect`).first().waitFor();
    assert.deepEqual(await audit(lab.page), [], theme);
    await inSight(lab.element, theme);
  }
});

slowLabTest('a recorded run exports its steps', debugLink(WRONG_JAVASCRIPT), async (lab) => {
  await run(lab);
  const { total } = await lab.until((state) => state.total !== null);
  await lab.press('Export');
  const download = async (format) => {
    await lab.page.getByRole('radio', { name: format, exact: true }).check();
    const [file] = await Promise.all([lab.page.waitForEvent('download'), lab.press('Download')]);
    return readFile(await file.path(), 'latin1');
  };
  assert.match(await download('SVG'), /^<svg/);
  assert.match(await download('GIF'), /^GIF89a/);
  assert.match((await download('CSV')).trim().split('\n').at(-1), RegExp(`^${total},done`));
});

slowLabTest('a snippet carries the program as text, and names the files', debugLink(WRONG_PYTHON), async (lab) => {
  await lab.press('Share');
  await lab.page.getByRole('dialog').getByText('queens-lab-*.js').waitFor();
  const snippet = await lab.page.getByRole('textbox', { name: 'Snippet' }).inputValue();
  const read = (html) =>
    new DOMParser().parseFromString(html, 'text/html').querySelector('n-queens').attributes.source.value;
  assert.equal(await lab.page.evaluate(read, snippet), WRONG_PYTHON);
});

test('the offline copy can hold the editor and Python, and copy itself in turn', SLOW, async (context) => {
  const stick = await mkdtemp(join(tmpdir(), 'queens-stick-'));
  context.after(() => rm(stick, { recursive: true }));
  const download = async (lab, name) => {
    const [file] = await Promise.all([lab.page.waitForEvent('download'), lab.press('Download for offline use')]);
    await file.saveAs(join(stick, name));
    return join(stick, name);
  };
  const open = async (path) => {
    const lab = await Lab.blank(browser(), { ...STILL, offline: true });
    await lab.page.goto(`${pathToFileURL(path)}#lesson=debug`);
    return lab;
  };

  const site = await Lab.open(browser(), 'lesson=debug', STILL);
  await site.press('Share');
  const whole = await download(site, 'whole.html');
  const choice = site.page.getByRole('checkbox', { name: /Include what Debug needs/ });
  const [, promised] = (await choice.evaluate((box) => box.labels[0].textContent)).match(/(\d+) MB/);
  const added = (await stat(whole)).size - (await stat(root('dist/queens-lab.html'))).size;
  assert.equal(Math.round(added / 1e6), Number(promised));
  await choice.uncheck();
  const bare = await download(site, 'bare.html');
  await site.close();

  const copy = await open(whole);
  await editor(copy).waitFor();
  assert.equal((await run(copy)).kind, 'attacked');
  await copy.press('Share');
  assert.ok((await readFile(await download(copy, 'again.html'))).equals(await readFile(whole)));
  await copy.close();

  const without = await open(bare);
  await without.pane('source').getByText('queens-lab-editor.js could not be loaded').waitFor();
  await without.press('Share');
  await without.press('Download for offline use');
  await without.page.getByRole('alert').getByText('Nothing was downloaded').waitFor();
  await without.page.context().close();
});

labTest(
  'a right program that prints nothing is told so, and so is one with curly quotes',
  debugLink(''),
  async (lab) => {
    const silent = `const solutions = [];\n${RIGHT_JAVASCRIPT.replace("console.log(cols.join(' '))", 'solutions.push([...cols])')}`;
    for (const [source, advice] of [
      [RIGHT_JAVASCRIPT, undefined],
      [silent, 'it prints nothing'],
      ['console.log(“queens”);', 'curly quotes'],
      ['console.log（4);', 'wide sign'],
    ]) {
      await lab.load(debugLink(source));
      await run(lab);
      for (const said of [await lab.pane('verdict').textContent(), (await lab.state()).narration])
        assert.equal(said.match(/it prints nothing|curly quotes|wide sign/)?.[0], advice, said);
    }
  },
);
