// What covers the page until the game is ready.
import { find, reasonOf } from "./dom";

/** Lifts the curtain once the work is done, or writes on it why that failed. */
export function behindCurtain(work: () => Promise<void>): void {
  work().then(
    () => find(document, "#curtain").remove(),
    (error: unknown) => {
      find(document, "#loading").hidden = true;
      find(document, "#excuse").textContent = reasonOf(error);
    },
  );
}
