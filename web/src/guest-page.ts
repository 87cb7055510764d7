// A page that hosts a game serves its guests a copy of itself. The game reaches them through their sockets.
import { chunksOf } from "./embedded";

export function isGuestPage(): boolean {
  return chunksOf("game").length === 0;
}

/** Call this while the loading screen is up. The function that it returns makes the page for guests. */
export function prepareGuestPage(): () => string {
  // The copy shares the long texts with the document, and takes no memory of its own until it is asked for.
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  copy.querySelectorAll('[data-part="game"], meta[property^="og:"]').forEach((element) => element.remove());
  copy.querySelector("#loading")?.setAttribute("value", "0");
  return () => `<!doctype html>${copy.outerHTML}`;
}
