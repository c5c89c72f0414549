// The page that the position editor was opened from. The editor's history entry holds its address,
// so a reload keeps it, and an address that is shared does not.

export function openEditor(editorAddress: string): void {
  const opener = location.hash;
  location.assign(editorAddress);
  history.replaceState({ opener }, '');
}

export function editorOpener(): string | undefined {
  return (history.state as { opener?: string } | null)?.opener;
}
