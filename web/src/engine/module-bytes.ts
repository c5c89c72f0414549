// The two ways in which a build gives a game's wasm module.

export async function fetchBytes(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
  return response.arrayBuffer();
}

/** From gzip in base 64, which is smaller than the plain module, sent compressed or not. */
export function inflateBytes(text: string): Promise<ArrayBuffer> {
  const zipped = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}
