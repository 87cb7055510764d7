// This is data in the formats that version 0.1 left in browsers. Do not change it to suit a later version.

/** This link replaces the level of the playground's own game with `return Level { map = "rgb" }`. */
export const RELEASED_LINK =
  "game=eJwVyksKwyAUBdB5V_G4Y_sxn2KF7KA7ECkKjxDQWHxNBgnZe8kZnx0rV5nKDKsVYhCGdRhDZqirbvtWv4zpnl5Bpo0F1jkkXjnJ_aE_MZWSb2kJUI3x_rhU_i11pvc5aKccvjQQ6hhBxx_4nSFr";

/** A game's saved data is in a document that is named by the XXH3 hash of the game's key. */
const HASHES = {
  "/pack": "dd1e7cbb1b95fb580d344c35f285d173",
  "/game.hotbrick": "1689c94b303bc8259ceae1c9530a6b15",
  'id:"hotbrick.rogue"': "973c2178a8b79de3d4c9a70c2902ac8e",
};

/** Takes each game's `saved` and best `score` by its key, and returns the items of `localStorage`. */
export function releasedStorage(namespace, games) {
  const documents = { scores: { version: 1, packs: {} } };
  for (const [pack, { saved, score }] of Object.entries(games)) {
    documents.scores.packs[pack] = [{ name: "Player", score, level: "1", difficulty: "normal", at: 5 }];
    documents[`saved-${HASHES[pack]}`] = { version: 1, pack, saved: { "": saved } };
  }
  const item = ([name, document]) => [JSON.stringify(["hotbrick", namespace, name]), JSON.stringify(document)];
  return Object.fromEntries(Object.entries(documents).map(item));
}

/** Replaces what a playground has stored with these games and items, and closes it. The last game is the newest. */
export async function storeReleasedGames(page, games, items) {
  await page.evaluate(
    async ([games, items]) => {
      const opening = indexedDB.open("hotbrick-playground", 1);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction(["cards", "files"], "readwrite");
      games.forEach(({ title, files }, at) => {
        const id = `${3000000000 + at}-17-123456789`;
        const card = { id, stamp: "1-2-3", title, remark: "", home: "Bloom", editedAt: 1e12 + at, open: "" };
        writing.objectStore("cards").put(card);
        for (const [path, text] of Object.entries(files)) {
          writing.objectStore("files").put(new TextEncoder().encode(text), [id, path]);
        }
      });
      await new Promise((resolve) => (writing.oncomplete = resolve));
      // The running game stores as the page goes, and this listener comes after its own.
      addEventListener("pagehide", () => {
        localStorage.clear();
        Object.assign(localStorage, items);
      });
    },
    [games, items],
  );
  await page.goto("about:blank");
}
