// The loading screen covers the page until the game is ready.
import { errorMessage, find } from "./dom";

/** Removes the loading screen once `load` is done, or shows on it why that failed. */
export function withLoadingScreen(load: () => Promise<void>): void {
  load().then(
    () => find(document, "#loading-screen").remove(),
    (error: unknown) => {
      find(document, "#loading").hidden = true;
      find(document, "#load-error").textContent = errorMessage(error);
    },
  );
}
