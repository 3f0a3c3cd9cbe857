/** Asks the platform around a frame for a height that suits its width. Canvas listens for this, and others ignore it. */

import type { NQueensElement } from '../element/api';

/** Where the widget puts its other panes under the board, and how much height it then wants. */
const STACKED = { below: 560, height: 820 };
export const SIDE_BY_SIDE_HEIGHT = 680;

/** The height follows from the width alone, so the answer to one request cannot lead to another. */
export function askForHeight(element: NQueensElement): void {
  let [given, asked] = [0, 0];
  const ask = (): void => {
    // A frame in a closed tab or fold has no size yet.
    if (innerWidth === 0) return;
    given ||= innerHeight;
    // An author who shows one column has chosen the frame's height for it.
    const hasMore = element.shadowRoot?.querySelector('.rest');
    const wanted = innerWidth < STACKED.below ? STACKED.height : SIDE_BY_SIDE_HEIGHT;
    const height = hasMore ? Math.max(given, wanted) : given;
    if (height !== asked) parent.postMessage({ subject: 'lti.frameResize', height }, '*');
    asked = height;
  };
  const begin = (): void => {
    ask();
    addEventListener('resize', ask);
  };
  // A widget that cannot run says so itself.
  element.ready.then(begin, () => {});
}
