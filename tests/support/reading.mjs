// Every text on a page, in its elements and on its canvases, and whether it can be read whole. These run in the page.

/** Keeps the box of each text of a canvas's latest picture in its `texts`, in the canvas's own pixels. */
export function noteTexts() {
  const { prototype } = CanvasRenderingContext2D;
  const { clearRect, fillText } = prototype;
  prototype.clearRect = function (...area) {
    this.canvas.texts = [];
    clearRect.apply(this, area);
  };
  prototype.fillText = function (text, x, y) {
    const ink = this.measureText(text);
    const [left, right] = [x - ink.actualBoundingBoxLeft, x + ink.actualBoundingBoxRight];
    const [top, bottom] = [y - ink.actualBoundingBoxAscent, y + ink.actualBoundingBoxDescent];
    const [width, height] = [this.canvas.width, this.canvas.height].map((side) => side / this.getTransform().a);
    if (text) this.canvas.texts?.push({ text, left, right, top, bottom, width, height });
    fillText.call(this, text, x, y);
  };
}

/** `texts` is all that is shown or spoken, apart from programs. `cut` is what is clipped, or runs into other text. */
export function readPage() {
  const [texts, cut] = [new Set(), new Set()];
  const parent = (element) => element.parentElement ?? element.getRootNode().host;
  const beyond = (inner, outer, [start, end], slack) =>
    inner[start] < outer[start] - slack || inner[end] > outer[end] + slack;
  const [ACROSS, DOWN] = [
    ['left', 'right'],
    ['top', 'bottom'],
  ];

  /** A box that scrolls hides nothing for good. A button does not clip, but its words must stay inside it. */
  const isCut = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const box = range.getBoundingClientRect();
    let [across, down] = [box.width > 0, box.width > 0];
    for (let around = node.parentElement; around && (across || down); around = parent(around)) {
      const { overflowX, overflowY, display } = getComputedStyle(around);
      if (display === 'contents') continue;
      const room =
        around === document.documentElement ? { left: 0, right: innerWidth } : around.getBoundingClientRect();
      const holds = around.matches('button, .button, .badge, .pane, .banner, html');
      across &&= !/auto|scroll/.test(overflowX);
      down &&= !/auto|scroll/.test(overflowY);
      if (across && (holds || overflowX !== 'visible') && beyond(box, room, ACROSS, 1)) return true;
      if (down && (holds || overflowY !== 'visible') && beyond(box, room, DOWN, 3)) return true;
    }
    return false;
  };

  const readCanvas = (canvas) => {
    const [drawn, scrolls] = [canvas.texts ?? [], canvas.closest('.scrolls')];
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    for (const [index, each] of drawn.entries()) {
      texts.add(each.text);
      // A tree's nodes go on past the edge of its pane, and their numbers with them.
      if (!/\p{L}{2}|\p{Script=Han}/u.test(each.text)) continue;
      if (each.left < -1 || each.right > each.width + 1) cut.add(`${each.text} (canvas)`);
      // What lies wholly above or below is out of the frame, and not cut.
      const isAcross = (edge) => each.top < edge - 1 && each.bottom > edge + 1;
      if (!scrolls && [0, each.height].some(isAcross)) cut.add(`${each.text} (edge)`);
      const other = drawn.find((other, at) => at !== index && overlap(each, other));
      if (other) cut.add(`${each.text} (over ${other.text})`);
    }
  };

  const visit = (element) => {
    if (element.matches('script, style, noscript, h1, code, pre, .cm-scroller')) return;
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder'])
      texts.add(element.getAttribute(name) ?? '');
    if (element instanceof HTMLCanvasElement) readCanvas(element);
    const isSeen = element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen, select');
    for (const node of [...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])]) {
      if (node instanceof Element) visit(node);
      if (!(node instanceof Text) || !node.data.trim()) continue;
      if (!element.closest('.code, textarea')) texts.add(node.data.trim());
      if (isSeen && isCut(node)) cut.add(`${node.data.trim()} (${element.closest('[class]')?.className})`);
    }
  };
  visit(document.body);
  return { texts: [...texts, document.title], cut: [...cut] };
}
