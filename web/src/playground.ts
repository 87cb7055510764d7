// A page that edits a game while it plays.
import { behindCurtain } from "./curtain";
import { find, make } from "./dom";
import { compileEngine } from "./engine";
import { Bench } from "./playground/bench";
import { attempt, pickFiles } from "./playground/dialog";
import { watchDrops } from "./playground/drops";
import { addFile, deleteFile, renameFile, takeFiles } from "./playground/file-jobs";
import { chooseGame, followLink, openFile } from "./playground/game-jobs";
import layout from "./playground/layout.html";
import { downloadGame, shareGame } from "./playground/share-jobs";
import { watchSplitter } from "./playground/splitter";
import { watchTools } from "./playground/tools";
import { Work } from "./playground/work";
import { Stage } from "./stage";

const NOT_ADDED = "The file is not added";
const NOT_OPENED = "The game is not opened";

async function pickGame(bench: Bench): Promise<void> {
  for (const file of await pickFiles(".hotbrick,.zip", false)) await openFile(bench, file);
}

/** By the id of its button, each with the title of its failure. */
const JOBS: Record<string, [(bench: Bench) => Promise<void>, string]> = {
  games: [chooseGame, NOT_OPENED],
  open: [pickGame, NOT_OPENED],
  download: [downloadGame, "The game is not downloaded"],
  share: [shareGame, "The game is not shared"],
  add: [addFile, NOT_ADDED],
  rename: [renameFile, "The file is not renamed"],
  delete: [deleteFile, "The file is not deleted"],
};

function takeDrop(bench: Bench, files: File[]): void {
  // The engine says what to do with a .7z or a .rar file.
  const game = files.find(({ name }) => /\.(hotbrick|zip|7z|rar)$/i.test(name));
  void (game ? attempt(NOT_OPENED, () => openFile(bench, game)) : attempt(NOT_ADDED, () => takeFiles(bench, files)));
}

behindCurtain(async () => {
  document.body.append(make("main", { innerHTML: layout }));
  const stage = new Stage(find(document, "#game"), true);
  const bench = new Bench(await compileEngine(), stage, await Work.last());
  for (const [id, [job, failure]] of Object.entries(JOBS)) {
    find(document, `#${id}`).onclick = () => attempt(failure, () => job(bench));
  }
  watchTools(bench);
  watchSplitter(find(document, "#splitter"));
  watchDrops((files) => takeDrop(bench, files));
  await bench.take(bench.work);
  bench.takeFocus();
  const takeLink = (): void => void attempt("The link is not opened", () => followLink(bench));
  addEventListener("hashchange", takeLink);
  takeLink();
});
