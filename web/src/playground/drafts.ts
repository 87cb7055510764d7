// Remembers the card id of each starter that is played but not yet edited, so that its scores outlast the visit.
// The first edit takes that id along, and the starter then gets another.
import { uniqueWord } from "./shelf";

export interface Draft {
  id: string;
  /** Whether this browser has never had a draft of the starter before. */
  isFirst: boolean;
}

function keyOf(home: string, part: string): string {
  return JSON.stringify(["hotbrick-playground draft", home, part]);
}

export function openDraft(home: string, part: string): Draft {
  try {
    const known = localStorage.getItem(keyOf(home, part));
    const id = known || uniqueWord();
    localStorage.setItem(keyOf(home, part), id);
    return { id, isFirst: known === null };
  } catch {
    return { id: uniqueWord(), isFirst: false };
  }
}

export function closeDraft(home: string, part: string, id: string): void {
  try {
    if (localStorage.getItem(keyOf(home, part)) === id) localStorage.setItem(keyOf(home, part), "");
  } catch {
    // Where storage is refused, no draft was remembered.
  }
}
