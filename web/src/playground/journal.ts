// The journal records which project this tab has open, and the changes that have not reached the database yet.
// It is in `sessionStorage`, which is written synchronously and outlasts a reload or a crash. That storage goes with its
// tab, so a tab that closes too early leaves its entry in `localStorage`, where the next visit finds it.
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
const LEFTOVER_PREFIX = "hotbrick-playground leftover ";
const MAX_UNSAVED_BYTES = 1 << 20;

function fits({ unsaved }: JournalEntry): boolean {
  return sizeOf(unsaved) <= MAX_UNSAVED_BYTES;
}

function encode({ info, nextStamp, base, unsaved }: JournalEntry): string {
  const files: StoredEntry["unsaved"] = [...unsaved].map(([path, bytes]) => [path, bytes && toBase64(bytes)]);
  return JSON.stringify({ card: info, nextStamp, base, unsaved: files } satisfies StoredEntry);
}

function read(storage: () => Storage, key: string): JournalEntry | undefined {
  try {
    const { card, nextStamp, base, unsaved } = JSON.parse(storage().getItem(key) ?? "") as StoredEntry;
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

export function writeJournal(entry: JournalEntry): void {
  try {
    sessionStorage.removeItem(KEY);
    // Half of a change would be worse than none.
    sessionStorage.setItem(KEY, encode(fits(entry) ? entry : { ...entry, base: undefined, unsaved: new Map() }));
  } catch {
    // The database is a moment behind, and reports its own failures.
  }
}

export function readJournal(): JournalEntry | undefined {
  return read(() => sessionStorage, KEY);
}

/** Returns whether the whole entry is stored. */
export function writeLeftover(entry: JournalEntry): boolean {
  try {
    if (fits(entry)) localStorage.setItem(LEFTOVER_PREFIX + entry.nextStamp, encode(entry));
    return fits(entry);
  } catch {
    return false;
  }
}

export function removeLeftover(nextStamp: string): void {
  try {
    localStorage.removeItem(LEFTOVER_PREFIX + nextStamp);
  } catch {
    // Where storage is refused, nothing was left.
  }
}

/** Returns the entries of closed tabs, the oldest first. */
export function readLeftovers(): JournalEntry[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(LEFTOVER_PREFIX));
    const entries = keys.flatMap((key) => read(() => localStorage, key) ?? []);
    return entries.sort((one, other) => one.info.editedAt - other.info.editedAt);
  } catch {
    return [];
  }
}
