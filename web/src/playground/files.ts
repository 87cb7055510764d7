// Represents a pack's files in memory.

export type Bytes = Uint8Array<ArrayBuffer>;
/** This maps paths to contents. Bytes are replaced and never changed, so a copy of the map is a snapshot. */
export type Files = Map<string, Bytes>;
/** In a set of changes, null deletes a file. */
export type Changes = Map<string, Bytes | null>;

export const MAX_BYTES = 64 << 20;
export const MAX_FILES = 2000;

/** This order puts `2_x` before `10_x`. */
export const naturalOrder = new Intl.Collator("en", { numeric: true }).compare;

export function encodeText(text: string): Bytes {
  return new TextEncoder().encode(text);
}

/** Decodes the same texts as the engine: UTF-8 or UTF-16, with any line endings. */
export function decodeText(bytes: Bytes): string {
  const [first, second] = bytes;
  const isLittle = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBig = (first === 0xfe && second === 0xff) || (first === 0 && second !== undefined);
  return new TextDecoder(isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8").decode(bytes).replace(/\r\n?/g, "\n");
}

export function isSame(one: Bytes | undefined, other: Bytes): boolean {
  return one === other || (one?.length === other.length && one.every((byte, at) => byte === other[at]));
}

export function changesBetween(before: Files, after: Files): Changes {
  const changes: Changes = new Map([...after].filter(([path, bytes]) => !isSame(before.get(path), bytes)));
  for (const path of before.keys()) if (!after.has(path)) changes.set(path, null);
  return changes;
}

export function withChanges(files: Files, changes: Changes): Files {
  const changed = new Map(files);
  for (const [path, bytes] of changes) {
    if (bytes) changed.set(path, bytes);
    else changed.delete(path);
  }
  return changed;
}

export function sizeOf(files: Changes): number {
  return [...files.values()].reduce((sum, bytes) => sum + (bytes?.length ?? 0), 0);
}

/** Returns the folder with its slash, the name, and the extension with its dot. */
export function splitPath(path: string): [string, string, string] {
  const [, folder = "", name = "", extension = ""] = /^(.*\/)?(.*?)(\.[^./]*)?$/s.exec(path) ?? [];
  return [folder, name, extension];
}

export function checkSize(count: number, bytes: number): void {
  if (count > MAX_FILES) throw new Error("A game in the playground holds at most 2,000 files.");
  if (bytes > MAX_BYTES) throw new Error("A game in the playground holds at most 64 MiB.");
}

/** Fails for files that no folder could hold. */
export function checkFiles(files: Files): void {
  checkSize(files.size, sizeOf(files));
  for (const path of files.keys()) {
    const parts = path.split("/");
    const isInvalid = path.length > 250 || /[\\\p{Cc}]/u.test(path) || parts.some((part) => /^(\.|$)/.test(part));
    if (isInvalid || parts.some((_, end) => files.has(parts.slice(0, end).join("/")))) {
      throw new Error(`"${path.slice(0, 80)}" cannot be the name of a file.`);
    }
  }
}
