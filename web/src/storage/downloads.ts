import { today } from './today';

export function downloadAs(fileName: string, text: string, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** Downloads `text` as "plyboard-NAME-2030-01-31.FORMAT". */
export function download(name: string, text: string, format = 'json'): void {
  // A browser adds ".txt" to the name of a file whose type is plain text.
  const type = format === 'json' ? 'application/json' : 'application/octet-stream';
  downloadAs(`plyboard-${name}-${today()}.${format}`, text, type);
}
