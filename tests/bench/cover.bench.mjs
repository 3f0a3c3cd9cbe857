// The exact cover solver in wasm against glpsol on our own LP file, and the larger boards in a worker.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { queens } from '../support/browser.mjs';
import { fastest, megabytes, probeTab, runJobs, table, timed } from './tools.mjs';

const bounds = ([, lower, , , best]) => ({ lower, best });

/** The first solve in a new tab, so the code is as cold as a visitor's. */
async function cold(browser, n) {
  const lab = await probeTab(browser);
  const result = await lab.page.evaluate((input) => probe.job('cover', input), `${n} one`);
  await lab.close();
  return result;
}

async function againstGlpsol(browser) {
  if (spawnSync('glpsol', ['--version']).error) return console.log('Skipped: glpsol is not installed (glpk-utils).\n');
  const rows = [['N', 'Minimum', 'wasm, first call', 'glpsol', 'glpsol ÷ wasm']];
  for (const n of [8, 10, 11]) {
    const ours = await fastest(3, () => cold(browser, n));
    const input = queens(['cover', String(n), '--lp']);
    // Node hands a child a socket for its input, which glpsol cannot open by name. `cat` makes it a pipe.
    const theirs = await fastest(3, () => timed('sh', ['-c', 'cat | glpsol --lp /dev/stdin'], { input }));
    const { lower, best } = bounds(ours.report);
    assert.match(theirs.output, /INTEGER OPTIMAL SOLUTION FOUND/);
    const optimum = Number([...theirs.output.matchAll(/mip = +(\S+)/g)].at(-1)[1]);
    assert.deepEqual([lower, best], [optimum, optimum]);
    const ratio = `${Math.round(theirs.seconds / ours.seconds)}×`;
    rows.push([n, best, `${(ours.seconds * 1000).toFixed(1)} ms`, `${theirs.seconds.toFixed(2)} s`, ratio]);
  }
  table(rows);
}

export default async ({ browser }) => {
  await againstGlpsol(browser);
  const rows = [['In one worker, start-up included', 'Best found', 'Lower bound', 'Time', 'Memory']];
  for (const [name, input] of [
    ['N=12', '12 one'],
    ['N=14', '14 one'],
    ['N=14, all minimum covers', '14 all'],
    ['N=14, attacks allowed', '14 one row col diag anti'],
    ['N=16', '16 one'],
    ['N=24, fixed budget', '24 one'],
    ['N=32, fixed budget', '32 one'],
  ]) {
    const { seconds, memory, reports } = await runJobs(browser, 'cover', [input]);
    const { lower, best } = bounds(reports[0]);
    rows.push([name, best, lower, `${seconds.toFixed(2)} s`, megabytes(memory)]);
  }
  table(rows);
};
