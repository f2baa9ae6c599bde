import { expect } from '@playwright/test';

/** The smallest and a usual phone, each way up. */
export const PHONE_SIZES = [
  { width: 320, height: 520 },
  { width: 390, height: 844 },
  { width: 568, height: 270 },
  { width: 844, height: 390 },
];

/** Runs in the page, so it can use nothing from this file. */
function inspectLayout(ignored) {
  const MIN_TEXT_PIXELS = 12;
  const MIN_TARGET_PIXELS = 40;
  /** Rounding, and a font's own leading. */
  const SLACK_PIXELS = 1.5;
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=button], [role=menuitem], .skitter-stick';

  const parentOf = (node) => node.parentElement ?? node.parentNode?.host;
  const ancestry = (element) => (element ? [element, ...ancestry(parentOf(element))] : []);
  const within = (element, selector) => ancestry(element).find((each) => each.matches(selector));
  const everyElement = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? everyElement(each.shadowRoot) : []),
    ]);
  const nameOf = (element) =>
    `"${(element.ariaLabel || element.textContent.trim() || element.getAttribute('class') || element.localName).slice(0, 40)}"`;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !within(element, `.unseen, [inert], option, ${ignored}`) &&
    !ancestry(element).some((each) => getComputedStyle(each).clipPath === 'inset(50%)');
  const intersect = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return new DOMRect(
      left,
      top,
      Math.max(0, Math.min(a.right, b.right) - left),
      Math.max(0, Math.min(a.bottom, b.bottom) - top),
    );
  };
  const isSolid = ({ width, height }) => width > SLACK_PIXELS && height > SLACK_PIXELS;
  const topElementAt = ({ left, top, width, height }) => {
    const point = [left + width / 2, top + height / 2];
    const element = document.elementFromPoint(...point);
    return element?.shadowRoot?.elementFromPoint(...point) ?? element;
  };

  /** The part of a box that is on show, and whether some of it is cut off by what `mayScroll` does not excuse. */
  const clip = (box, from, mayScroll) => {
    let [shown, isCut, scrollsX, scrollsY] = [box, false, false, false];
    const clipTo = (frame) => {
      const next = intersect(shown, frame);
      isCut ||= !scrollsX && shown.width - next.width > SLACK_PIXELS;
      isCut ||= !scrollsY && shown.height - next.height > SLACK_PIXELS;
      shown = next;
    };
    let isPinned = false;
    for (const element of ancestry(from)) {
      const { overflowX, overflowY, position } = getComputedStyle(element);
      if (overflowY !== 'visible' && element !== document.documentElement) {
        scrollsX ||= /auto|scroll/.test(overflowX) && mayScroll(element);
        scrollsY ||= /auto|scroll/.test(overflowY) && mayScroll(element);
        clipTo(element.getBoundingClientRect());
      }
      isPinned = position === 'fixed';
      if (isPinned) break;
    }
    scrollsY ||= !isPinned && document.documentElement.scrollHeight > innerHeight + 1;
    clipTo(new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight));
    return { shown, isCut };
  };

  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const problems = new Set();
  const elements = everyElement(document.querySelector('dialog:modal') ?? document.body).filter(isShown);

  const controls = elements
    .filter((element) => element.matches(CONTROLS))
    .map((element) => {
      // A tap on the label of a tick box counts.
      const target = (element.matches('[type=checkbox], [type=radio], [type=file]') && element.labels[0]) || element;
      const box = target.getBoundingClientRect();
      return { target, box, ...clip(box, parentOf(target), (frame) => frame.matches('[data-scrolls], table, pre')) };
    })
    .filter(({ box }) => isSolid(box));

  for (const [at, { target, box, shown, isCut }] of controls.entries()) {
    const isInSentence = target.matches('a') && getComputedStyle(target).display === 'inline';
    if (isCut) problems.add(`${nameOf(target)} is clipped`);
    if (isInSentence) continue;
    for (const other of controls.slice(at + 1)) {
      const isNested = target.contains(other.target) || other.target.contains(target);
      if (isNested || !isSolid(intersect(shown, other.shown))) continue;
      problems.add(`${nameOf(target)} overlaps ${nameOf(other.target)}`);
    }
    const cover = isSolid(shown) && !target.disabled && topElementAt(shown);
    if (cover && !ancestry(cover).includes(target) && !ancestry(target).includes(cover)) {
      problems.add(`${nameOf(target)} is covered by ${nameOf(cover)}`);
    }
    // A row or column with more controls than fit at full size excuses them, and a square one needs no more height than width.
    const inRow = controls.filter((other) => other.box.top < box.bottom - 4 && other.box.bottom > box.top + 4).length;
    const inColumn = controls.filter(
      (other) => other.box.left < box.right - 4 && other.box.right > box.left + 4,
    ).length;
    const isPaged = document.documentElement.scrollHeight > innerHeight + 1 || within(target, '[data-scrolls]');
    const isCrowded =
      inRow * MIN_TARGET_PIXELS > innerWidth || (!isPaged && inColumn * MIN_TARGET_PIXELS > innerHeight);
    if (Math.min(box.width, box.height) < (isCrowded ? 24 : MIN_TARGET_PIXELS) - 0.5) {
      problems.add(`${nameOf(target)} is a target of ${Math.round(box.width)} by ${Math.round(box.height)} px`);
    }
  }

  for (const element of elements) {
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (
      texts.length === 0 &&
      !element.matches('select, textarea, input:not([type=range], [type=checkbox], [type=radio])')
    )
      continue;
    const pixels = Number.parseFloat(getComputedStyle(element).fontSize);
    if (pixels < MIN_TEXT_PIXELS - 0.05) problems.add(`${nameOf(element)} has text of ${pixels.toFixed(1)} px`);
    for (const text of texts) {
      const range = document.createRange();
      range.selectNode(text);
      // A line's box is taller than its letters.
      const { left, top, width, height } = range.getBoundingClientRect();
      const { shown, isCut } = clip(
        new DOMRect(left, top + pixels / 5, width, height - pixels / 2.5),
        element,
        () => true,
      );
      if (isCut && getComputedStyle(element).textOverflow !== 'ellipsis') problems.add(`${nameOf(element)} is clipped`);
      const covers = [...controls.map(({ target }) => target), ...elements.filter((each) => each.matches('.card'))];
      for (const cover of isSolid(shown) ? covers : []) {
        const part = intersect(
          shown,
          controls.find(({ target }) => target === cover)?.shown ?? cover.getBoundingClientRect(),
        );
        if (!isSolid(part) || ancestry(element).includes(cover) || getComputedStyle(cover).display === 'inline')
          continue;
        problems.add(`${nameOf(element)} overlaps ${nameOf(cover)}`);
      }
    }
  }
  return [...problems];
}

/**
 * What a player could not read or reach in the page as it is now: controls and text that are clipped or overlap, text
 * under 12 px, and targets under 40 px (24 px where a row or column could not hold them at 40). While a modal dialog is
 * open, only the dialog counts. Text may scroll, but a control only with the page or in an element with `data-scrolls`.
 * `ignore` is a selector for what is meant to be covered, such as the world behind an open menu.
 */
export const layoutProblems = (page, ignore = ':not(*)') => page.evaluate(inspectLayout, ignore);

/** Resizes the page to each phone size, and fails on any layout problem. With SCREENSHOTS=folder it also saves each. */
export async function expectFitsPhones(page, name, ignore) {
  for (const size of PHONE_SIZES) {
    await page.setViewportSize(size);
    // One frame lets observers measure the field, and the next draws at its new size.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await expect(page.locator('.skitter-guarded')).toHaveCount(0);
    const where = `${name}-${size.width}x${size.height}`;
    expect.soft(await layoutProblems(page, ignore), where).toEqual([]);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${where}.png` });
  }
}
