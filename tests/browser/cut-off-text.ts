// Finds text that a person cannot read in full.

import type { Page } from '@playwright/test';

/** Runs in the page. `excerpts` matches the elements that are not checked. */
function findCutOffTexts(excerpts: string): string[] {
  const SLACK = 1;
  const parentOf = (node: Node) => node.parentElement ?? (node.parentNode as ShadowRoot)?.host;
  const ancestorsOf = (node: Node): Element[] => {
    const parent = parentOf(node);
    return parent ? [parent, ...ancestorsOf(parent)] : [];
  };
  const isOnlySpoken = (element: Element) => getComputedStyle(element).clipPath === 'inset(50%)';

  /** True if `line` passes a side of a box that clips or frames it, before any box that scrolls. */
  function overflows(line: DOMRect, ancestors: Element[], axis: 'x' | 'y'): boolean {
    // A line's box is taller than its letters.
    const slack = axis === 'x' ? SLACK : line.height / 4;
    const [start, end] = axis === 'x' ? ['left', 'right'] : ['top', 'bottom'];
    for (const element of ancestors) {
      const overflow = getComputedStyle(element).getPropertyValue(`overflow-${axis}`);
      // The content of a sheet is not meant to scroll sideways.
      const mayScroll = axis === 'y' || !element.matches('.scrolls, .sheet-body');
      if (mayScroll && (overflow === 'auto' || overflow === 'scroll')) return false;
      const isFrame =
        element.matches('.button, .chip, .status, .seat-row') && !ancestors[0].matches('.badge');
      if (overflow === 'visible' && !isFrame) continue;
      const box = element.getBoundingClientRect();
      if (line[start] < box[start] - slack || line[end] > box[end] + slack) return true;
    }
    return axis === 'x' && (line.left < -slack || line.right > innerWidth + slack);
  }

  function isTextCutOff(text: Text): boolean {
    const ancestors = ancestorsOf(text);
    const [parent] = ancestors;
    if (!text.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) return false;
    if (ancestors.some(isOnlySpoken) || parent.closest(excerpts)) return false;
    const range = new Range();
    range.selectNodeContents(text);
    return [...range.getClientRects()].some(
      (line) => overflows(line, ancestors, 'x') || overflows(line, ancestors, 'y'),
    );
  }

  /** A field has no text node, so each of its texts is measured in a copy that fits its content. */
  function textsTooWideFor(field: HTMLSelectElement | HTMLInputElement): string[] {
    const isSelect = field instanceof HTMLSelectElement;
    const texts = isSelect ? [...field.options].map(({ text }) => text) : [field.placeholder];
    return texts.filter((text) => {
      // A seat's list is transparent. Its choice is written on the seat's card, and checked there.
      if (!text || !field.checkVisibility({ opacityProperty: true })) return false;
      const copy = field.cloneNode() as typeof field;
      if (copy instanceof HTMLSelectElement) copy.add(new Option(text));
      else copy.value = '';
      copy.style.cssText = 'position: fixed; width: auto; max-width: none; field-sizing: content';
      field.after(copy);
      const isTooWide = copy.offsetWidth > field.offsetWidth + SLACK;
      copy.remove();
      return isTooWide;
    });
  }

  const found: string[] = [];
  const report = (element: Element, text: string) =>
    found.push(`${element.localName}.${element.classList[0] ?? ''}: ${text.trim()}`);
  const visit = (node: Node) => {
    if (node instanceof Text && isTextCutOff(node)) report(parentOf(node), node.data);
    if (node instanceof HTMLSelectElement || node instanceof HTMLInputElement) {
      for (const text of textsTooWideFor(node)) report(node, text);
    } else {
      [...((node as Element).shadowRoot ?? node).childNodes].forEach(visit);
    }
  };
  visit(document.body);
  return found;
}

/**
 * These show only part of a text that is whole elsewhere: the strip of moves and the panel's latest
 * lines in a game of sentences, whose log has them all. A diagram is a cropped picture of the board.
 * An engine's line shows as many of its moves as fit.
 */
const EXCERPTS = '.sentences li, .est-recent .est-log, ply-diagram, .continuation';

/** Lists each visible text that is clipped, ends in an ellipsis, or leaves its button or the screen. */
export async function cutOffTexts(page: Page): Promise<string[]> {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  // Texts are fitted to their boxes just before a frame is drawn.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return page.evaluate(findCutOffTexts, EXCERPTS);
}
