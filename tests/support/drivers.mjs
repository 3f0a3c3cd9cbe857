// Firefox and WebKit behind one small interface: `open`, `evaluate`, `click`, `key`, `screenshot` and `close`.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const FIREFOX = onPath('firefox-esr') ?? onPath('firefox');
const WEBKIT = onPath('xvfb-run') && onPath('WebKitWebDriver');

async function firefox() {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: FIREFOX, timeout: 120_000 });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  return {
    version: await browser.version(),
    open: (address) => page.goto(address),
    evaluate: (body, ...args) => page.evaluate(body, ...args),
    click: (x, y) => page.mouse.click(x, y),
    key: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webkit() {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1400x1000x24', WEBKIT, `--port=${port}`], {
    stdio: 'ignore',
    detached: true,
  });
  const stop = () => process.kill(-driver.pid);
  const ask = async (method, path, body) => {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    for (let tries = 0; tries < 300 && !(await ask('GET', '/status').catch(() => false)); tries++) await sleep(100);
    const { sessionId, capabilities } = await ask('POST', '/session', { capabilities: {} });
    const post = (path, body) => ask('POST', `/session/${sessionId}${path}`, body);
    const act = (source) => post('/actions', { actions: [{ id: source.type, ...source }] });
    await post('/timeouts', { script: 120_000 });
    await post('/window/rect', { width: 1280, height: 800 });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => post('/url', { url }),
      evaluate: (body, ...args) => post('/execute/sync', { script: `return (${body})(...arguments)`, args }),
      click: (x, y) =>
        act({
          type: 'pointer',
          actions: [
            { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
            ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
          ],
        }),
      key: (key) => {
        const value = { ArrowRight: '\uE014' }[key] ?? key;
        return act({ type: 'key', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) });
      },
      screenshot: async () => Buffer.from(await ask('GET', `/session/${sessionId}/screenshot`), 'base64'),
      close: () => ask('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** How to start each browser, or nothing where it is not installed. */
export const DRIVERS = { Firefox: FIREFOX && firefox, WebKit: WEBKIT && webkit };
