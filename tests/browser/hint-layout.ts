import { VIEWPORT_TAG } from './double-taps';
import { button, expect, PHONE, test } from './fixtures';

/** For a game's own spec: checks that a hint leaves the status line's buttons and the clocks in view. */
export function testHintKeepsButtons(attributes: string, names: string[]): void {
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    test(`a hint leaves ${names.join(', ')} in view, ${viewport.width} px wide`, async ({
      page,
      embed,
    }) => {
      await page.setViewportSize(viewport);
      await embed(
        `${VIEWPORT_TAG}<ply-board seats="human,human" clock="5+3" ${attributes}></ply-board>`,
      );
      await button(page, 'Hint').click();
      await button(page, 'Show me').waitFor();
      await expect(page.locator('ply-clock').first()).toBeInViewport({ ratio: 1 });
      for (const name of [...names, 'Show me', 'Menu']) {
        await expect(button(page, name)).toBeInViewport({ ratio: 1 });
        // This fails if anything covers the button.
        await button(page, name).click({ trial: true });
      }
    });
  }
}
