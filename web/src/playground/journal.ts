// Which game this tab has open, and the changes that are still on their way to the database. The tab's own storage
// takes them at once, and outlasts a reload or a crash.
import { fromBase64, toBase64 } from "../parts";
import { type Changes, sizeOf } from "./files";
import type { Card } from "./shelf";

export interface Entry {
  card: Card;
  /** The stamp of the write that may be under way. */
  nextStamp: string;
  /** The starter that the changes go on, while the database has nothing. */
  base?: string;
  unsaved: Changes;
}

const KEY = `hotbrick-playground ${location.pathname}`;
const MOST_UNSAVED_BYTES = 1 << 20;

export function writeJournal(entry: Entry): void {
  // Half of a change would be worse than none.
  const fitting = sizeOf(entry.unsaved) > MOST_UNSAVED_BYTES ? { ...entry, base: undefined, unsaved: [] } : entry;
  const unsaved = [...fitting.unsaved].map(([path, bytes]) => [path, bytes && toBase64(bytes)]);
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ ...fitting, unsaved }));
  } catch {
    // The database is a moment behind, and reports its own failures.
  }
}

export function readJournal(): Entry | undefined {
  try {
    const entry = JSON.parse(sessionStorage.getItem(KEY) ?? "") as Entry & { unsaved: [string, string | null][] };
    const unsaved: [string, string | null][] = entry.unsaved;
    return {
      ...entry,
      unsaved: new Map(unsaved.map(([path, text]) => [path, text === null ? null : fromBase64(text)])),
    };
  } catch {
    return undefined;
  }
}
