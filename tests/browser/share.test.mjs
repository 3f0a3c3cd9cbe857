import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import jsQR from 'jsqr';
import { fileUrl, Lab, PHONE, root } from '../support/browser.mjs';
import { serve } from '../support/server.mjs';
import { browser, labTest, STILL } from '../support/suite.mjs';
import { FOUR, walkThrough } from '../support/walkthrough.mjs';

const DEAD_END = `${FOUR}&step=18`;
/** A title line with everything that HTML, links and Markdown give a meaning to. */
const AWKWARD = 'Zoë\'s "board" </n-queens><b id=bold>&amp; 100% #1 + more\n\n.Q..\n...Q\nQ...\n..Q.';
const checking = (board) => `lesson=check&board=${encodeURIComponent(board)}`;

const routes = {};
let server;

before(async () => {
  routes['/course/queens/'] = await readFile(root('dist/index.html'), 'utf8');
  routes['/queens-lab.html'] = await readFile(root('dist/queens-lab.html'), 'utf8');
  routes['/queens-lab.js'] = await readFile(root('dist/queens-lab.js'), 'utf8');
  server = await serve(routes);
});

after(() => server.close());

const field = (lab, name) => lab.page.getByRole('textbox', { name, exact: true });
const code = (lab) => lab.page.getByRole('img', { name: 'QR code of the link' });

/** Reads the QR code off the screen, as a camera would that sees it `pixels` wide. */
async function scan(lab, pixels = 500) {
  const photo = (await code(lab).screenshot()).toString('base64');
  const seen = await lab.page.evaluate(
    async ([photo, pixels]) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${photo}` });
      await image.decode();
      const context = new OffscreenCanvas(pixels, pixels).getContext('2d');
      context.drawImage(image, 0, 0, pixels, pixels);
      return Array.from(context.getImageData(0, 0, pixels, pixels).data, (byte) => String.fromCharCode(byte)).join('');
    },
    [photo, pixels],
  );
  return jsQR(new Uint8ClampedArray(Buffer.from(seen, 'latin1')), pixels, pixels)?.data;
}

async function visit(address, options = STILL) {
  const lab = await Lab.blank(browser(), options);
  await lab.page.goto(address);
  await lab.ready();
  return lab;
}

/** Opens a page that holds nothing but the snippet. */
async function paste(snippet) {
  routes['/host.html'] = `<!doctype html><title>Host</title>${snippet}`;
  const host = await Lab.blank(browser(), STILL);
  await host.page.goto(`${server.origin}/host.html`);
  return host;
}

test('the link, the clipboard and the QR code all lead to this step', async () => {
  const options = { ...STILL, colorScheme: 'dark', permissions: ['clipboard-read', 'clipboard-write'] };
  const lab = await visit(`${server.origin}/course/queens/#${DEAD_END}`, options);
  await lab.press('Share');
  const link = await field(lab, 'Link').inputValue();
  assert.equal(link, `${server.origin}/course/queens/#v=1&lesson=backtrack&n=4&find=all&step=18`);
  await lab.press('Copy link');
  await lab.page.getByText('Copied').waitFor();
  assert.equal(await lab.page.evaluate(() => navigator.clipboard.readText()), link);
  assert.ok((await code(lab).boundingBox()).height > 500);
  assert.equal(await scan(lab), link);
  await lab.press('Fill the screen');
  assert.equal((await code(lab).boundingBox()).height, 720);
  assert.equal(await scan(lab, 180), link);
  await lab.page.getByText('a server on this computer').waitFor({ state: 'hidden' });
  await lab.press('Back to Share');
  await lab.page.getByText('a server on this computer').waitFor();

  const student = await visit(link, PHONE);
  assert.deepEqual(await student.state(), await lab.state());
  await student.close();
  await lab.close();
});

labTest('sharing pauses, so that the link is to the step on show', 'n=8&speed=10&autoplay', async (lab) => {
  await lab.until((state) => state.step > 2);
  await lab.press('Share');
  await lab.page.waitForTimeout(400);
  assert.match(await field(lab, 'Link').inputValue(), new RegExp(`&step=${(await lab.state()).step}$`));
});

labTest('a link to a file says that phones cannot open it, and takes a public address', DEAD_END, async (lab) => {
  const { page } = lab;
  await lab.press('Share');
  await page.getByText('a file on this computer, which a phone cannot open').waitFor();
  for (const typed of ['ftp://example.edu', 'my course page']) {
    await field(lab, 'Public address').fill(typed);
    await page.getByText('That is not a web address').waitFor();
    assert.equal(await field(lab, 'Public address').inputValue(), typed);
    assert.match(await field(lab, 'Link').inputValue(), /^file:/);
  }
  await field(lab, 'Public address').fill('');
  await field(lab, 'Public address').pressSequentially('example.edu/queens');
  assert.equal(await scan(lab), `https://example.edu/queens/#${await lab.link()}`);
  assert.match(await field(lab, 'Snippet').inputValue(), /src="https:\/\/example.edu\/queens\/queens-lab.js"/);
  assert.equal(await page.getByText('a phone cannot open').count(), 0);
});

labTest('a link too long for a QR code, or for any address, says so', '', async (lab) => {
  const board = (n) => checking(Array.from({ length: n }, (_, row) => row + 1).join(' '));
  await lab.load(board(200));
  await lab.press('Share');
  await lab.page.getByText('the back row may not be able to scan').waitFor();
  await lab.press('Close');

  await lab.load(board(1000));
  await lab.press('Share');
  await lab.page.getByText('too long for a QR code').waitFor();
  assert.equal(await code(lab).count(), 0);
  assert.match(await field(lab, 'Link').inputValue(), /\+999\+1000/);
  await lab.press('Close');

  await lab.load(board(9000));
  await lab.press('Share');
  await lab.page.getByText('too large for a link').waitFor();
  assert.match(await field(lab, 'Snippet').inputValue(), / 8999 9000"/);
});

labTest('the snippet brings back the view, with the panes that were chosen', DEAD_END, async (lab) => {
  await lab.press('Share');
  await lab.page.getByText('Panes and playback').click();
  await lab.page.getByRole('checkbox', { name: 'Recursion tree' }).uncheck();
  const host = await paste(await field(lab, 'Snippet').inputValue());
  await host.ready();
  assert.deepEqual(await host.state(), await lab.state());
  assert.deepEqual([await host.pane('board').count(), await host.pane('tree').count()], [1, 0]);
  await host.close();

  await lab.page.getByRole('checkbox', { name: 'Play at once' }).check();
  const playing = await paste(await field(lab, 'Snippet').inputValue());
  await playing.until((state) => state.step > 18);
  await playing.close();
});

labTest("both snippets carry a user's text as text", checking(AWKWARD), async (lab) => {
  await lab.press('Share');
  const host = await paste(await field(lab, 'Snippet').inputValue());
  await host.ready();
  assert.equal(await host.element.getAttribute('board'), AWKWARD);
  assert.equal(await host.link(), await lab.link());
  assert.equal(await host.page.locator('#bold').count(), 0);
  await host.close();

  await lab.page.getByRole('radio', { name: /Iframe/ }).check();
  const snippet = await field(lab, 'Snippet').inputValue();
  assert.doesNotMatch(snippet, /<script/);
  const platform = await paste(snippet);
  const widget = platform.page.frameLocator('iframe').locator('n-queens');
  assert.equal(await widget.evaluate((element) => element.ready.then(() => element.link)), await lab.link());
  assert.equal(await lab.page.locator('#bold').count(), 0);
  await platform.close();
});

labTest("the iframe shows the widget alone, even sandboxed, and leaves the host's history be", FOUR, async (lab) => {
  await lab.press('Share');
  await lab.page.getByRole('radio', { name: /Iframe/ }).check();
  const snippet = await field(lab, 'Snippet').inputValue();
  for (const tag of ['<iframe', '<iframe sandbox="allow-scripts"']) {
    const host = await paste(snippet.replace('<iframe', tag));
    const frame = host.page.frameLocator('iframe');
    const widget = frame.locator('n-queens');
    const entries = await host.page.evaluate(() => history.length);
    await walkThrough(widget);
    assert.equal(await widget.evaluate((element) => element.getBoundingClientRect().top), 0);
    assert.equal(await frame.locator('header :is(a, button)').count(), 0);
    await widget.evaluate((element) => {
      element.link = 'lesson=play';
    });
    await frame.getByRole('group', { name: 'Queens Lab: Play' }).waitFor();
    assert.equal(await host.page.evaluate(() => history.length), entries);
    await host.close();
  }
});

test('the offline copy is the site itself, made and run without a request', async (context) => {
  const stick = await mkdtemp(join(tmpdir(), 'queens-stick-'));
  context.after(() => rm(stick, { recursive: true }));
  const copy = join(stick, 'queens-lab.html');
  // The last of these is the copy, which must be able to copy itself in turn.
  for (const address of [
    `${server.origin}/course/queens/`,
    fileUrl('dist/queens-lab.html'),
    pathToFileURL(copy).href,
  ]) {
    const lab = await Lab.blank(browser(), STILL);
    const requests = [];
    lab.page.on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
    await lab.page.goto(`${address}#${FOUR}`);
    await lab.page.context().setOffline(true);
    await walkThrough(lab.element);
    await lab.press('Share');
    const [download] = await Promise.all([lab.page.waitForEvent('download'), lab.press('Download for offline use')]);
    assert.equal(download.suggestedFilename(), 'queens-lab.html');
    await download.saveAs(copy);
    assert.ok((await readFile(copy, 'utf8')) === routes['/queens-lab.html'], `the copy from ${address} differs`);
    assert.deepEqual(requests, [address]);
    await lab.close();
  }
});
