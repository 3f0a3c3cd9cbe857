// This build beside the one that `--against` names. The two take turns, so that a change in the machine's load meets both.
//   --only PART  just one of the parts that are named at the end, such as loading
//   --tries N    how often to measure everything, in place of each row's own number

import assert from 'node:assert/strict';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { CLI, fileUrl, Lab, queens } from '../support/browser.mjs';
import { firstPicture, timeJob, watch } from './public.mjs';
import { table, timed } from './tools.mjs';

/** Long enough that the start of workers and the length of a frame hardly matter. */
const COUNT_N = 17;
const INDEXED = { 'N=14, all': 'n=14&find=all', 'N=30, first': 'n=30&find=first' };

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Two builds, measured in turns, and the table that compares them. */
class Comparison {
  rows = [['Median of the tries (least to most)', 'Tries', 'This build', 'The other', 'This ÷ the other']];

  constructor(builds, tries) {
    this.builds = builds;
    this.tries = tries;
  }

  /** The results of each build. They alternate in going first. */
  async measure(usualTries, once) {
    const results = [[], []];
    for (let turn = 0; turn < (this.tries ?? usualTries); turn++)
      for (const side of turn % 2 ? [1, 0] : [0, 1]) results[side].push(await once(this.builds[side]));
    return results;
  }

  add(title, results, field = 'seconds', digits = 3) {
    const [ours, theirs] = results.map((tries) => tries.map((result) => result[field]));
    const cell = (values) => {
      const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)];
      return `${middle.toFixed(digits)} (${least.toFixed(digits)} to ${most.toFixed(digits)})`;
    };
    const ratio = median(theirs) > 0 ? (median(ours) / median(theirs)).toFixed(2) : '';
    this.rows.push([title, ours.length, cell(ours), cell(theirs), ratio]);
  }
}

/** Measures in a new tab, so the code is as cold as a visitor's. */
async function inTab(browser, address, measure) {
  const lab = await Lab.blank(browser);
  await lab.page.goto(address);
  await lab.ready();
  const result = await measure(lab);
  await lab.close();
  return result;
}

async function loading(browser, comparison) {
  // The browser's own first tab is slower than the rest.
  for (const { site } of comparison.builds) await firstPicture(browser, site);
  for (const [title, slowdown] of [
    ['First picture', 1],
    ['First picture, CPU throttled 4×', 4],
  ]) {
    const results = await comparison.measure(25, ({ site }) => firstPicture(browser, site, slowdown));
    comparison.add(`${title}, drawn, s`, results);
    comparison.add(`${title}, on screen, s`, results, 'shown');
  }
}

async function cover(browser, comparison) {
  const job = { link: 'lesson=cover&method=best&n=24', pane: 'answer' };
  const solve = async (lab) => ({ ...(await timeJob(lab, job)), queens: (await lab.state()).queens });
  const results = await comparison.measure(3, ({ site }) => inTab(browser, site, solve));
  for (const { queens } of results.flat()) assert.ok(queens.length > 0, 'the search ended on a cover');
  comparison.add('Cover, N=24, fixed budget, s', results);
  const sizes = results.map((tries) => tries.map(({ queens }) => ({ size: queens.length })));
  comparison.add('Cover, N=24, queens in the best found', sizes, 'size', 0);
}

async function indexing(browser, comparison) {
  for (const [name, link] of Object.entries(INDEXED)) {
    const index = (lab) => lab.page.evaluate(watch, [link, 600]);
    const results = await comparison.measure(5, ({ site }) => inTab(browser, site, index));
    const totals = new Set(results.flat().map(({ state }) => state.total));
    assert.ok(totals.size === 1 && !totals.has(null), 'both builds indexed the same run to its end');
    comparison.add(`Indexing ${name}, s`, results);
    comparison.add(`Indexing ${name}, frames/s`, results, 'rate', 1);
    comparison.add(`Indexing ${name}, tasks over 50 ms`, results, 'longTasks', 0);
  }
}

/** Opens a link and waits for its step, or for its total and any map to be exact. It runs in the page. */
async function timeRun([link, goal]) {
  const element = document.querySelector('n-queens');
  const map = () => element.shadowRoot.querySelector('[data-pane=tree] canvas').ariaLabel;
  const isThere = { step: () => element.state.step > 0, map: () => element.state.total && !map().includes('about') };
  const began = performance.now();
  element.link = link;
  do await new Promise(requestAnimationFrame);
  while (!isThere[goal]());
  return { seconds: (performance.now() - began) / 1000, counters: element.state.counters };
}

async function leaping(browser, comparison) {
  for (const [title, tries, ...run] of [
    ['Exact map, or else index, of N=14, s', 5, 'n=14&find=all', 'map'],
    ['Exact map, or else index, of N=16, s', 3, 'n=16&find=all', 'map'],
    ['Step 19,000,000,000 of N=16, s', 3, 'n=16&find=all&step=19000000000', 'step'],
  ]) {
    const time = (lab) => lab.page.evaluate(timeRun, run);
    const results = await comparison.measure(tries, ({ site }) => inTab(browser, site, time));
    for (const { counters } of results.flat()) assert.deepEqual(counters, results[0][0].counters);
    comparison.add(title, results);
  }
}

async function counting(browser, comparison) {
  const solutions = queens(['count', String(COUNT_N)]).trim();
  const count = (lab) => timeJob(lab, { button: 'Count', pane: 'count' });
  const link = `lesson=solutions&count=${COUNT_N}`;
  const inPage = await comparison.measure(5, ({ site }) => inTab(browser, `${site}#${link}`, count));
  for (const { text } of inPage.flat()) assert.ok(text.includes(Number(solutions).toLocaleString('en')), text);
  comparison.add(`Counting N=${COUNT_N} in the page, every core, s`, inPage);

  const native = await comparison.measure(5, ({ cli }) => timed(cli, ['count', String(COUNT_N), '--threads', '1']));
  for (const { output } of native.flat()) assert.equal(output, solutions);
  comparison.add(`Counting N=${COUNT_N} natively, one thread, s`, native);
}

export default async function ({ browser, flags }) {
  const other = process.env.QUEENS_AGAINST;
  if (!other) return console.log('Skipped: it needs `--against`, with a Git revision or a built checkout.');
  const { values } = parseArgs({
    args: flags,
    options: { tries: { type: 'string' }, only: { type: 'string' } },
    strict: false,
  });
  assert.match(String(values.tries ?? 1), /^[1-9]\d*$/, '--tries takes a whole number from 1');
  const builds = [
    { site: fileUrl('dist/queens-lab.html'), cli: CLI },
    {
      site: pathToFileURL(join(other, 'dist/queens-lab.html')).href,
      cli: join(other, 'target/release', basename(CLI)),
    },
  ];
  const comparison = new Comparison(builds, values.tries && Number(values.tries));
  const parts = [loading, cover, indexing, leaping, counting].filter(({ name }) => name === (values.only ?? name));
  assert.ok(parts.length > 0, `there is no part ${values.only}`);
  for (const part of parts) await part(browser, comparison);
  table(comparison.rows);
}
