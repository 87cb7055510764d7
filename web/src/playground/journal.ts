// The journal records which project this tab has open, and the changes that have not reached the database yet.
// It is in `sessionStorage`, which is written synchronously and outlasts a reload or a crash.
import { fromBase64, toBase64 } from "../base64";
import { type Changes, sizeOf } from "./files";
import type { ProjectInfo } from "./library";

export interface JournalEntry {
  info: ProjectInfo;
  /** This is the stamp of the write that may be under way. */
  nextStamp: string;
  /** The changes apply to this starter while the database has nothing. */
  base?: string;
  unsaved: Changes;
}

/** This is an entry as it is stored, with the contents of its files in base64. */
interface StoredEntry {
  card: ProjectInfo;
  nextStamp: string;
  base?: string;
  unsaved: [string, string | null][];
}

const KEY = `hotbrick-playground ${location.pathname}`;
const MAX_UNSAVED_BYTES = 1 << 20;

export function writeJournal(entry: JournalEntry): void {
  // Half of a change would be worse than none.
  const fitting = sizeOf(entry.unsaved) > MAX_UNSAVED_BYTES ? { ...entry, base: undefined, unsaved: [] } : entry;
  const unsaved: StoredEntry["unsaved"] = [...fitting.unsaved].map(([path, bytes]) => [path, bytes && toBase64(bytes)]);
  const stored: StoredEntry = { card: entry.info, nextStamp: entry.nextStamp, base: fitting.base, unsaved };
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(stored));
  } catch {
    // The database is a moment behind, and reports its own failures.
  }
}

export function readJournal(): JournalEntry | undefined {
  try {
    const { card, nextStamp, base, unsaved } = JSON.parse(sessionStorage.getItem(KEY) ?? "") as StoredEntry;
    return {
      info: card,
      nextStamp,
      base,
      unsaved: new Map(unsaved.map(([path, text]) => [path, text === null ? null : fromBase64(text)])),
    };
  } catch {
    return undefined;
  }
}
