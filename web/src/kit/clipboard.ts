/** A page on plain HTTP has no Clipboard API, but `execCommand` may still work there. */
function copyByCommand(text: string): boolean {
  let isCopied = false;
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    isCopied = true;
  };
  document.addEventListener('copy', fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- It has no successor on plain HTTP.
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

/** Returns true if the text was copied. The browser may deny the clipboard to an iframe. */
export async function copyText(text: string): Promise<boolean> {
  if (!isSecureContext) return copyByCommand(text);
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
