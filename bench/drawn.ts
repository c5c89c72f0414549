/** Runs in the page. Returns the time of the first frame that is drawn with the element in it. */
export function whenDrawn(selector: string): Promise<number> {
  return new Promise((resolve) => {
    const check = () => {
      const app = document.querySelector('ply-app')?.shadowRoot;
      const board = (app ?? document).querySelector('ply-board')?.shadowRoot;
      const isThere = app?.querySelector(selector) ?? board?.querySelector(selector);
      requestAnimationFrame(isThere ? () => resolve(performance.now()) : check);
    };
    check();
  });
}
