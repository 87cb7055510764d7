// What lies in the page besides its code: the engine and the packs, in pieces of base64.

import { decompress } from "brotli/decompress";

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

export function readPart(name: string, page: Document = document): Part {
  const pieces = [...page.scripts].filter((script) => script.dataset.part === name);
  const { title = "", key = "" } = pieces[0]?.dataset ?? {};
  return { bytes: fromBase64(pieces.map((piece) => piece.text).join("")), title, key };
}

export function compileEngine(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(decompress(readPart("engine").bytes) as Uint8Array<ArrayBuffer>);
}
