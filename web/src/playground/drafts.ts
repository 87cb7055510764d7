// Remembers the project id of each starter that is played but not yet edited, so that its scores outlast the visit.
// The first edit takes that id along, and the starter then gets another.
import { randomId } from "./library";

export interface Draft {
  id: string;
  /** This is true if the browser has never had a draft of the starter before. */
  isFirst: boolean;
}

function keyOf(pageKey: string, part: string): string {
  return JSON.stringify(["hotbrick-playground draft", pageKey, part]);
}

export function openDraft(pageKey: string, part: string): Draft {
  try {
    const known = localStorage.getItem(keyOf(pageKey, part));
    const id = known || randomId();
    localStorage.setItem(keyOf(pageKey, part), id);
    return { id, isFirst: known === null };
  } catch {
    return { id: randomId(), isFirst: false };
  }
}

export function closeDraft(pageKey: string, part: string, id: string): void {
  try {
    if (localStorage.getItem(keyOf(pageKey, part)) === id) localStorage.setItem(keyOf(pageKey, part), "");
  } catch {
    // Where storage is refused, no draft was remembered.
  }
}
