// The code pane with its safety test unfolded.

import assert from 'node:assert/strict';
import { audit } from '../support/audit.mjs';
import { LANDSCAPE, OLD_PROJECTOR, PHONE, PROJECTOR } from '../support/browser.mjs';
import { inSight } from '../support/sight.mjs';
import { labTest, STILL } from '../support/suite.mjs';

const LANGUAGES = ['pseudocode', 'python', 'javascript', 'java', 'cpp'];
const named = ({ viewport }) => `${viewport.width}×${viewport.height}`;
const currentLine = (lab) => lab.pane('code').locator('[aria-current]');
const currentText = async (lab) => (await currentLine(lab).textContent()).trim();

labTest(
  'the safety test unfolds by keyboard, keeps the step, and comes back by link',
  'code=javascript',
  async (lab) => {
    await lab.seek(3);
    assert.equal(await currentText(lab), 'if (attacked(row, col)) continue;');
    const before = await inSight(lab.element);
    await lab.pane('code').getByRole('checkbox', { name: 'Safety test' }).press('Space');
    await lab.frames();
    assert.equal(await currentText(lab), 'if (r-c === row-col) return true;');
    assert.deepEqual(await inSight(lab.element), before);
    assert.deepEqual(await audit(lab.page), []);
    assert.match(await lab.link(), /unfold=on/);

    await lab.load('code=javascript&unfold=on&step=6');
    assert.equal(await currentText(lab), 'if (r+c === row+col) return true;');
  },
);

for (const screen of [PROJECTOR, OLD_PROJECTOR]) {
  labTest(
    `at ${named(screen)} the unfolded code is seen whole, under one row of controls`,
    '',
    async (lab) => {
      for (const language of LANGUAGES) {
        await lab.load(`n=8&step=12&unfold=on&code=${language}`);
        await inSight(lab.element, language);
        const faults = await lab.pane('code').evaluate((pane) => {
          const [blocks, code, header] = ['.blocks', '.code', '.header'].map((part) => pane.querySelector(part));
          const tallestControl = Math.max(...[...header.children].map((control) => control.offsetHeight));
          const checks = {
            scrolls: blocks.scrollHeight > blocks.clientHeight + 1 || blocks.scrollWidth > blocks.clientWidth,
            small: Number.parseFloat(getComputedStyle(code).fontSize) < 12,
            'two rows': header.offsetHeight > 1.6 * tallestControl,
          };
          return Object.keys(checks).filter((fault) => checks[fault]);
        });
        assert.deepEqual(faults, [], language);
      }
    },
    { ...screen, ...STILL },
  );
}

for (const screen of [PROJECTOR, PHONE, LANDSCAPE]) {
  labTest(
    `at ${named(screen)} the current line of a long listing stays in sight`,
    '',
    async (lab) => {
      for (const link of ['code=java', 'code=python&prune=arc&order=lcv', 'code=javascript&prune=columns']) {
        await lab.load(`n=6&unfold=on&${link}`);
        await lab.pane('code').evaluate((pane) => pane.scrollIntoView({ block: 'start' }));
        for (const step of [1, 2, 3, 9, 22, 33]) {
          await lab.seek(step);
          await inSight(lab.element);
          const isSeen = await currentLine(lab).evaluate((line) => {
            const { left, top, bottom } = line.getBoundingClientRect();
            return [top + 2, bottom - 2].every((y) => line.getRootNode().elementFromPoint(left + 20, y) === line);
          });
          assert.ok(isSeen, `${link}&step=${step}`);
        }
      }
    },
    { ...screen, ...STILL },
  );
}

labTest(
  "while presenting, a tour's title and caption leave the code whole",
  'stops=backtracking-lecture&tour=2',
  async (lab) => {
    await lab.page.keyboard.press('f');
    await lab.frames(4);
    const hidden = await lab
      .pane('code')
      .locator('.blocks')
      .evaluate((blocks) => blocks.scrollHeight - blocks.clientHeight);
    assert.ok(hidden <= 1, `${hidden} pixels are out of sight`);
  },
);
