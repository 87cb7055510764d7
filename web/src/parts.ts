// What lies in the page besides its code: the engine and the packs, in pieces of base64.

export interface Part {
  bytes: Uint8Array<ArrayBuffer>;
  title: string;
  /** Names what the pack stores. */
  key: string;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const chars = atob(text);
  const bytes = new Uint8Array(chars.length);
  for (let at = 0; at < chars.length; at++) bytes[at] = chars.charCodeAt(at);
  return bytes;
}

export function toBase64(bytes: Uint8Array | Uint8ClampedArray): string {
  let chars = "";
  for (let at = 0; at < bytes.length; at += 8192) chars += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(chars);
}

export function piecesOf(name: string): HTMLScriptElement[] {
  return [...document.scripts].filter((script) => script.dataset.part === name);
}

export function readPart(name: string): Part {
  const pieces = piecesOf(name);
  const { title = "", key = "" } = pieces[0]?.dataset ?? {};
  return { bytes: fromBase64(pieces.map((piece) => piece.text).join("")), title, key };
}
