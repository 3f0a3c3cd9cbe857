// The whole 4×4 search, as the proof that a copy of the product works.

import assert from 'node:assert/strict';

export const FOUR = 'n=4&find=all';

const SHORT = { place: '+', backtrack: '-', dead_end: 'X', solution: 'S' };
/** Without its rejections: + places, - lifts, X is a dead end in that row, and S a solution. */
const STORY =
  '+1,1 +2,3 X3 -2,3 +2,4 +3,2 X4 -3,2 -2,4 -1,1 +1,2 +2,4 +3,1 +4,3 S -4,3 -3,1 -2,4 -1,2 ' +
  '+1,3 +2,1 +3,4 +4,2 S -4,2 -3,4 -2,1 -1,3 +1,4 +2,1 +3,3 X4 -3,3 -2,1 +2,2 X3 -2,2 -1,4';

/** `events` are steps 1 to the last, each with its `event`, and its `row` and `col` if it has them. */
export function assertStory(events) {
  const short = ({ event, row, col }) => SHORT[event] + (event === 'solution' ? '' : [row, col].filter(Boolean));
  const told = events.filter(({ event }) => event in SHORT).map(short);
  assert.equal(told.join(' '), STORY);
  assert.equal(events.length, 83);
  assert.equal(events.at(-1).event, 'done');
}

/** Takes a widget that has the run open through every step, and sees that it paints. */
export async function walkThrough(widget) {
  await widget.locator('[data-pane=board] canvas').scrollIntoViewIfNeeded();
  const { events, pictures } = await widget.evaluate(async (element) => {
    const [events, pictures] = [[], []];
    await element.ready;
    for (let step = 1; step <= element.state.total; step++) {
      await element.seek(step);
      events.push({ event: element.state.event, ...element.state.detail });
      if (element.state.event !== 'solution') continue;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      pictures.push(element.shadowRoot.querySelector('[data-pane=board] canvas').toDataURL());
    }
    return { events, pictures };
  });
  assertStory(events);
  assert.equal(new Set(pictures).size, 2, 'the two solutions look different');
}
