// The example notebook in a real JupyterLab, which takes most keys before a page's elements see them.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { Lab, root } from '../support/browser.mjs';
import { needs, SLOW } from '../support/skips.mjs';
import { browser, STILL } from '../support/suite.mjs';

/** Serves a copy of the notebook on loopback until the test ends, with no settings but its own. Gives its address. */
async function startJupyter(context) {
  const home = mkdtempSync(join(tmpdir(), 'queens-jupyter-'));
  for (const path of ['examples/notebook.ipynb', 'dist/queens-lab.js']) cpSync(root(path), join(home, path));
  const token = randomUUID();
  const folders = ['JUPYTER_CONFIG_DIR', 'JUPYTER_DATA_DIR', 'JUPYTER_RUNTIME_DIR', 'IPYTHONDIR'];
  const env = { ...process.env, ...Object.fromEntries(folders.map((name) => [name, join(home, name)])) };
  const flags = [
    ...['--no-browser', '--allow-root', '--ip=127.0.0.1', '--expose-app-in-browser'],
    `--IdentityProvider.token=${token}`,
    // Each of these would otherwise ask the internet.
    '--LabApp.news_url=None',
    '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
    '--LabApp.extension_manager=readonly',
  ];
  const server = spawn('jupyter-lab', flags, { cwd: home, env, stdio: ['ignore', 'ignore', 'pipe'] });
  const exit = once(server, 'exit');
  context.after(async () => {
    server.kill();
    await exit;
    rmSync(home, { recursive: true, force: true });
  });
  const log = [];
  for await (const line of createInterface(server.stderr)) {
    log.push(line);
    const [origin] = line.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
    if (!origin) continue;
    server.stderr.resume();
    // It prints its address before it listens there.
    while (server.exitCode === null && !(await fetch(`${origin}/api`).catch(() => false)))
      await setTimeout(100, null, { signal: context.signal });
    return `${origin}/lab/tree/examples/notebook.ipynb?token=${token}`;
  }
  throw new Error(`JupyterLab did not start:\n${log.join('\n')}`);
}

const options = { timeout: 300_000, skip: SLOW.skip || needs('jupyter-lab').skip };

test('in JupyterLab the widget keeps its keys, and no key cuts or leaves its cell', options, async (context) => {
  const lab = await Lab.blank(browser(), { ...STILL, viewport: { width: 1400, height: 2000 } });
  const { page } = lab;
  await page.goto(await startJupyter(context));
  await page.waitForFunction(() => {
    const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
    return kernel?.connectionStatus === 'connected';
  });
  await page.evaluate(() => void window.jupyterapp.commands.execute('notebook:run-all-cells'));
  await page.locator('n-queens[lesson=check] canvas').first().waitFor();
  await lab.ready();
  const notebook = () =>
    page.evaluate(() => {
      const { widgets, activeCellIndex } = window.jupyterapp.shell.currentWidget.content;
      return { cells: widgets.length, active: activeCellIndex };
    });

  await lab.clickCell(2, 2);
  const before = await notebook();
  for (const key of ['ArrowRight', 'ArrowRight', 'x', 'ArrowDown', 'ArrowUp', 'ArrowUp', 'a', 'ArrowRight'])
    await page.keyboard.press(key);
  assert.deepEqual([(await lab.state()).step, await notebook()], [3, before]);

  const check = page.locator('n-queens[lesson=check]');
  await check.locator('textarea').fill('');
  await check.locator('textarea').pressSequentially('x = 2 4 1 3');
  await check.getByText('VALID', { exact: true }).first().waitFor();
  assert.equal((await notebook()).cells, before.cells);
  await page.context().close();
});
