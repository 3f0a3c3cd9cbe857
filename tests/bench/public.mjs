// Measurements that use nothing but a built site's public interface and visible parts, so they fit any build.

import assert from 'node:assert/strict';
import { Lab, PATIENCE } from '../support/browser.mjs';

/** Opens a link and watches frames and long tasks until the total is known, or for so many seconds. It runs in the page. */
export async function watch([link, seconds]) {
  const element = document.querySelector('n-queens');
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  const frames = [await new Promise(requestAnimationFrame)];
  const began = performance.now();
  element.link = link;
  while (element.state.total === null && performance.now() - began < seconds * 1000) {
    frames.push(await new Promise(requestAnimationFrame));
  }
  const elapsed = (performance.now() - began) / 1000;
  await new Promise((resolve) => setTimeout(resolve, 50));
  tasks.push(...observer.takeRecords());
  observer.disconnect();
  const rate = ((frames.length - 1) * 1000) / (frames.at(-1) - frames[0]);
  return { seconds: elapsed, rate, longTasks: tasks.length, state: element.state };
}

/**
 * The seconds from navigation until the first picture is drawn, and until the browser has `shown` a frame with it, in a new tab
 * whose processor is `slowdown` times slower.
 */
export async function firstPicture(browser, site, slowdown = 1) {
  const lab = await Lab.blank(browser);
  const devtools = await lab.page.context().newCDPSession(lab.page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await lab.page.addInitScript(noteFirstStep);
  await lab.page.goto(site);
  const { painted, ...times } = await lab.page.evaluate(() => window.firstStep);
  await lab.close();
  assert.ok(painted, 'the first step was announced before its board was painted');
  return times;
}

function noteFirstStep() {
  window.firstStep = new Promise((resolve) => {
    const note = ({ target }) => {
      const seconds = performance.now() / 1000;
      const canvas = target.shadowRoot.querySelector('[data-pane=board] canvas');
      const centre = canvas?.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
      const end = () => resolve({ seconds, shown: performance.now() / 1000, painted: centre?.data[3] > 0 });
      // A task that a frame's callback queues runs once that frame has been laid out and painted.
      requestAnimationFrame(() => setTimeout(end));
    };
    addEventListener('queens-step', note, { once: true });
  });
}

/**
 * Starts a job by opening a `link` or pressing a `button`, and times it until the progress bar of its `pane` is gone.
 * Also gives the text that the pane ends on.
 */
export function timeJob(lab, job) {
  return lab.element.evaluate(
    async (element, { link, button, pane, patience }) => {
      const find = (selector) => element.shadowRoot.querySelector(`[data-pane=${pane}] ${selector}`);
      const began = performance.now();
      const until = async (isBusy) => {
        while (Boolean(find('progress')) !== isBusy) {
          if (performance.now() - began > patience) throw new Error(`the job in the pane ${pane} never ran or ended`);
          await new Promise(requestAnimationFrame);
        }
      };
      if (link) element.link = link;
      else [...find('').querySelectorAll('button')].find((each) => each.textContent.trim() === button).click();
      await until(true);
      await until(false);
      return { seconds: (performance.now() - began) / 1000, text: find('').textContent };
    },
    { ...job, patience: 5 * PATIENCE },
  );
}
