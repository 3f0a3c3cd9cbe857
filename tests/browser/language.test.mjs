// Which language is spoken, and a teacher's own messages.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { audit } from '../support/audit.mjs';
import { Lab, root } from '../support/browser.mjs';
import { debugLink, run, scriptRoutes, WRONG_JAVASCRIPT } from '../support/debugging.mjs';
import { serve } from '../support/server.mjs';
import { browser, labTest, STILL } from '../support/suite.mjs';

const POLISH = readFileSync(root('tests/messages/polish.ftl'), 'utf8');
const routes = scriptRoutes();
const server = await serve(routes);
after(() => server.close());

async function host(markup, { lang = 'en', head = '', waits = true } = {}) {
  routes['/'] = `<!doctype html><html lang="${lang}"><meta charset="utf-8">${head}<title>Course</title>
    <script src="/queens-lab.js"></script>${markup}`;
  const lab = await Lab.blank(browser(), { ...STILL, locale: 'fr' });
  await lab.page.goto(server.origin);
  if (waits) await lab.ready();
  return lab;
}

/** For each widget, its language and the label of its button Play. */
const spoken = (lab) =>
  lab.page
    .locator('.frame')
    .evaluateAll((frames) => frames.map((frame) => `${frame.lang} ${frame.querySelector('.play').ariaLabel}`));

const choose = (lab, name) => lab.page.getByRole('radio', { name }).check();

async function saved(lab, press) {
  const [download] = await Promise.all([lab.page.waitForEvent('download'), press()]);
  return readFileSync(await download.path(), 'utf8');
}

async function openFile(lab, contents) {
  await lab.page.locator('.language').click();
  await lab.page.locator('dialog summary').click();
  await lab.page
    .locator('dialog [type=file]')
    .setInputFiles({ name: 'mine.ftl', mimeType: 'text/plain', buffer: Buffer.from(contents) });
}

test('each widget follows its own lang, or else the nearest, and falls back to English', async () => {
  const lab = await host(
    `<n-queens step="9"></n-queens><n-queens lang="zh-CN"></n-queens><n-queens lang="de"></n-queens>
    <div lang="fr-CA"><template shadowrootmode="open"><n-queens></n-queens></template></div>`,
    { lang: 'es' },
  );
  assert.deepEqual((await spoken(lab)).sort(), ['en Play', 'es Reproducir', 'fr-CA Lecture', 'zh-CN 播放']);
  assert.match((await lab.state()).narration, /fila 3/);
  const changed = await lab.element.evaluate((element) => {
    element.lang = 'fr';
    return element.state;
  });
  assert.deepEqual([changed.step, /ligne 3/.test(changed.narration)], [9, true]);
  await lab.element.evaluate((element) => element.removeAttribute('lang'));
  await lab.page.evaluate(() => Object.assign(document.documentElement, { lang: 'zh' }) && null);
  await lab.until((state) => state.narration.includes('第 3 行'));
  assert.match(await lab.element.evaluate((element) => element.toSVG()), /xml:lang="zh".*第 3 行/s);
  await lab.close();
});

test("an author's words keep the host's language, even one that does not ship", async () => {
  const lab = await host(
    `<n-queens tour="1"><queens-question step="9" why="Darum.">Eine Sackgasse?
      <queens-choice correct>Jawohl</queens-choice><queens-choice>Nein</queens-choice></queens-question></n-queens>`,
    { lang: 'de' },
  );
  assert.equal(await lab.element.locator('.frame').getAttribute('lang'), 'en');
  for (const name of ['Jawohl', 'Check']) await lab.press(name);
  for (const text of ['Eine Sackgasse?', 'Nein', 'Darum.'])
    assert.equal(await lab.element.locator('.frame').getByText(text).getAttribute('lang'), 'de', text);
  await lab.close();
});

test('a widget that cannot run says why in its language', async () => {
  const head = `<meta http-equiv="Content-Security-Policy" content="script-src 'self'">`;
  const lab = await host('<n-queens></n-queens>', { lang: 'es-MX', head, waits: false });
  assert.match(await lab.element.locator('[lang=es] [role=alert]').textContent(), /prohíbe WebAssembly/);
  await lab.page.context().close();
});

test('messages come from a script in the document, one in the element, or the property', async () => {
  const script = (text) => `<script type="text/fluent">\n${text.replace(/^/gm, '    ')}\n</script>`;
  const lab = await host(`<n-queens step="9"></n-queens>
    <n-queens lang="es">${script('transport-play = <b>Dale</b>')}</n-queens>${script(POLISH)}`);
  assert.deepEqual(await spoken(lab), ['pl Odtwórz', 'es <b>Dale</b>']);
  // What the file lacks is in English, and says so.
  assert.equal(await lab.element.locator('.narration p').getAttribute('lang'), 'en');
  assert.equal(await lab.element.locator('.play').getAttribute('lang'), null);
  await lab.element.evaluate(
    (element) => Object.assign(element, { messages: '\ntransport-play = Go\nundo = { $n }' }) && null,
  );
  await lab.frames();
  assert.equal((await spoken(lab))[0], 'en Go');
  assert.match(await lab.error(), /left out\. Line 3: This message takes no arguments/);
  assert.deepEqual([(await lab.state()).step, await lab.link()], [9, 'v=1&lesson=backtrack&step=9']);
  await lab.close();
});

labTest(
  'the page follows the browser until its menu chooses, and keeps the choice and the work',
  debugLink(WRONG_JAVASCRIPT),
  async (lab) => {
    const { step } = await run(lab);
    assert.deepEqual(
      [await lab.page.locator('html').getAttribute('lang'), await lab.page.title()],
      ['es-AR', 'Depurar · Queens Lab'],
    );
    await lab.press('Idioma');
    assert.deepEqual(await audit(lab.page), []);
    await choose(lab, 'Français traducido por un modelo');
    await lab.press('Fermer');
    assert.deepEqual([await spoken(lab), (await lab.state()).finding.step], [['fr Lecture'], step]);
    assert.match(await lab.link(), /lang=fr/);
    await lab.page.goto(lab.page.url().split('#')[0]);
    await lab.ready();
    assert.deepEqual(await spoken(lab), ['fr Lecture']);
    await lab.load('lang=zh');
    assert.deepEqual(await spoken(lab), ['zh 播放']);
  },
  { ...STILL, locale: 'es-AR' },
);

labTest('a teacher downloads the messages, changes them, and hands them on', 'n=4&step=9', async (lab) => {
  await lab.press('Language');
  await lab.page.locator('dialog summary').click();
  const english = await saved(lab, () => lab.press('Download: English'));
  await lab.press('Close');
  const changed = english
    .replace('transport-play = Play', 'transport-play = "Go" </script>')
    .replace('\nundo =', '\nundoo =');
  const line = changed.split('\n').findIndex((text) => text.startsWith('undoo')) + 1;
  await openFile(lab, changed);
  await lab.page.getByText(`Line ${line}: There is no message “undoo”.`).waitFor();
  await lab.page.reload();
  await lab.ready();
  const expected = ['en "Go" </script>'];
  assert.deepEqual([await spoken(lab), await lab.error()], [expected, undefined]);

  await lab.press('Share');
  routes['/copy'] = await saved(lab, () => lab.press('Download for offline use'));
  const embed = await host((await lab.page.locator('#share-snippet').inputValue()).replace(/^.*\n/, ''));
  assert.deepEqual(await spoken(embed), expected);
  await embed.page.goto(`${server.origin}/copy`);
  await embed.ready();
  assert.deepEqual(await spoken(embed), expected);
  await embed.page.locator('.language').click();
  await choose(embed, /^Español/);
  assert.deepEqual(await spoken(embed), ['es Reproducir']);
  await choose(embed, 'Los textos que trae esta copia');
  assert.deepEqual(await spoken(embed), expected);
  await embed.close();

  await lab.press('Close');
  await lab.press('Language');
  await choose(lab, /^English/);
  assert.deepEqual(await spoken(lab), ['en Play']);
  await choose(lab, 'mine.ftl your file');
  assert.deepEqual(await spoken(lab), expected);
});

labTest('the file that another has replaced can be brought back, after a reload too', '', async (lab) => {
  for (const word of ['First', 'Second']) {
    await openFile(lab, `transport-play = ${word}`);
    await lab.element.getByRole('button', { name: word, includeHidden: true }).waitFor({ state: 'attached' });
    await lab.page.reload();
    await lab.ready();
  }
  await lab.press('Language');
  await lab.page.locator('dialog summary').click();
  for (const word of ['First', 'Second']) {
    await lab.press('Bring back the earlier mine.ftl');
    assert.deepEqual(await spoken(lab), [`en-US ${word}`]);
  }
});

labTest('a file that holds no messages changes nothing, and says why', 'lang=fr', async (lab) => {
  await openFile(lab, '{ "queens-tour": 1 }');
  await lab.page.getByText(/Aucun message.*1/).waitFor();
  assert.deepEqual(await spoken(lab), ['fr Lecture']);
});

labTest("a tour is handed out in the teacher's language, on paper too", 'lang=es', async (lab) => {
  for (const name of ['Enseñar', 'Editar una copia: Clase', 'Repartir']) await lab.press(name);
  assert.match(await lab.page.locator('#share-link').inputValue(), /&lang=es$/);
  assert.match(await lab.page.locator('#share-snippet').inputValue(), /<n-queens lang="es".*reinas/s);
  const sheet = await saved(lab, () =>
    lab.page.getByRole('dialog').getByRole('button', { name: 'Hoja de ejercicios' }).click(),
  );
  assert.match(sheet, /<html lang="es".*Nombre/s);
});
