// `queens rearrange` against a contest entry's scores on ten boards of Topcoder Marathon Match 150.
// Flags: --seconds S (default 9), --method M (default best).

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { CLI, queens, root } from '../support/browser.mjs';
import { megabytes, table } from './tools.mjs';

/** The final entry of contestant komori3 at 9 s on one thread: for each board, the best of three runs. */
const RIVAL = [17.529, 431.284, 40.983, 45.385, 212.907, 133.031, 109.867, 24.581, 194.279, 190.566];
const [MOST_RATIO, MOST_BYTES, GRACE_SECONDS] = [0.95, 256 * 2 ** 20, 1];

/** A process's peak resident memory so far, where Linux tells it. */
function peakBytes(pid) {
  try {
    return 1024 * Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1]);
  } catch {
    return 0;
  }
}

/** Runs the command as the contest's judge would, with standard input left open. */
async function solve(board, args) {
  const began = performance.now();
  const child = spawn(CLI, ['rearrange', '--threads', '1', ...args], { stdio: ['pipe', 'pipe', 'ignore'] });
  child.stdin.write(readFileSync(board));
  let bytes = 0;
  const watch = setInterval(() => {
    bytes = Math.max(bytes, peakBytes(child.pid));
  }, 50);
  const [chunks] = await Promise.all([child.stdout.toArray(), once(child, 'exit')]);
  clearInterval(watch);
  return { moves: Buffer.concat(chunks), seconds: (performance.now() - began) / 1000, bytes };
}

export default async ({ flags }) => {
  const folder = root('../shared/rearrange');
  if (!existsSync(folder)) {
    console.log('Skipped: ../shared/rearrange is absent.\n');
    return;
  }
  const flag = (name, usual) => (flags.includes(name) ? flags[flags.indexOf(name) + 1] : usual);
  const seconds = flag('--seconds', '9');
  const runs = [];
  for (const [index, rival] of RIVAL.entries()) {
    const name = String(index + 1).padStart(2, '0');
    const board = `${folder}/${name}.in`;
    const run = await solve(board, ['--seconds', seconds, '--method', flag('--method', 'best')]);
    // The referee scores the printed moves. An illegal one makes it exit with 1, which throws here.
    const { score, attacks } = JSON.parse(queens(['rearrange', board, '--score', '-', '--json'], { input: run.moves }));
    const size = readFileSync(board, 'utf8').split(/\s+/, 2).join(', ');
    runs.push({ ...run, name, size, rival, score, attacks });
  }
  const memory = (bytes) => (bytes > 0 ? megabytes(bytes) : 'not measured');
  table([
    ['Board', 'N, C', 'Score', 'Attacks left', 'Rival', 'Score ÷ rival', 'Seconds', 'Peak memory'],
    ...runs.map((run) => [
      run.name,
      run.size,
      run.score.toFixed(3),
      run.attacks,
      run.rival,
      (run.score / run.rival).toFixed(3),
      run.seconds.toFixed(2),
      memory(run.bytes),
    ]),
  ]);
  const mean = runs.reduce((sum, run) => sum + run.score / run.rival, 0) / runs.length;
  const [longest, largest] = ['seconds', 'bytes'].map((key) => Math.max(...runs.map((run) => run[key])));
  const mostSeconds = Number(seconds) + GRACE_SECONDS;
  const met = (holds) => (holds ? 'yes' : 'NO');
  table([
    ['Figure', 'Measured', 'Goal', 'Met'],
    ['Mean of score ÷ rival', mean.toFixed(3), `at most ${MOST_RATIO}`, met(mean <= MOST_RATIO)],
    ['Longest run', `${longest.toFixed(2)} s`, `at most ${mostSeconds} s`, met(longest <= mostSeconds)],
    [
      'Peak memory',
      memory(largest),
      `at most ${megabytes(MOST_BYTES)}`,
      largest > 0 ? met(largest <= MOST_BYTES) : '?',
    ],
  ]);
};
