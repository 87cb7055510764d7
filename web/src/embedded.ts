// Reads the files that are embedded in the page as chunks of base64: the engine and the packs.
import { fromBase64 } from "./base64";

export interface EmbeddedFile {
  bytes: Uint8Array<ArrayBuffer>;
  title: string;
  /** The key is the pack's id, which names its storage. */
  key: string;
}

export function chunksOf(name: string): HTMLScriptElement[] {
  return [...document.scripts].filter((script) => script.dataset.part === name);
}

export function readEmbedded(name: string): EmbeddedFile {
  const chunks = chunksOf(name);
  const { title = "", key = "" } = chunks[0]?.dataset ?? {};
  return { bytes: fromBase64(chunks.map((chunk) => chunk.text).join("")), title, key };
}
