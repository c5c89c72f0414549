import type { ReactiveElement } from 'lit';

/** Calls `onResize` when the element is first laid out, and whenever its size changes. */
export function watchSize(element: ReactiveElement, onResize: () => void): void {
  const observer = new ResizeObserver(onResize);
  element.addController({
    hostConnected: () => observer.observe(element),
    hostDisconnected: () => observer.disconnect(),
  });
}
