/** A page on plain HTTP has no clipboard, but may still answer the older command. */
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

/** Whether the text was copied. A frame may be denied the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  if (!isSecureContext) return copyByCommand(text);
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
