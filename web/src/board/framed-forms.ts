/**
 * A sandboxed frame may forbid forms, and then a form hears nothing of being submitted. Ours send
 * nothing anywhere, so in a frame a click or a key that would submit one does so by hand.
 */
export function submitInFrames(event: MouseEvent | KeyboardEvent): void {
  const { target } = event;
  if (window === top || event.defaultPrevented || !(target instanceof Element)) return;
  const form =
    event instanceof KeyboardEvent
      ? event.key === 'Enter' && !event.isComposing && target.closest('input')?.form
      : target.closest<HTMLButtonElement>('button:not([type=button])')?.form;
  if (!form) return;
  event.preventDefault();
  form.dispatchEvent(new SubmitEvent('submit', { cancelable: true }));
}
