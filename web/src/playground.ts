// This is the entry point of the playground, a page that edits a game while it plays.
import { find, make } from "./dom";
import { compileEngine } from "./engine";
import { GameView } from "./game-view";
import { withLoadingScreen } from "./loading";
import { dialogsClosed, pickFiles, reportErrors } from "./playground/dialog";
import { listenForDrops } from "./playground/drag-drop";
import { addFile, deleteFile, importFiles, renameFile } from "./playground/file-commands";
import { chooseGame, followLink, openFile } from "./playground/game-commands";
import layout from "./playground/layout.html";
import { Project } from "./playground/project";
import { downloadGame, shareGame } from "./playground/share-commands";
import { setUpSplitter } from "./playground/splitter";
import { setUpToolbar } from "./playground/toolbar";
import { Workspace } from "./playground/workspace";

const NOT_ADDED = "The file is not added";
const NOT_OPENED = "The game is not opened";

async function pickGame(workspace: Workspace): Promise<void> {
  for (const file of await pickFiles(".hotbrick,.zip", false)) await openFile(workspace, file);
}

/** This maps a button's id to its command, and to the title of the dialog that reports a failure. */
const COMMANDS: Record<string, [(workspace: Workspace) => Promise<void>, string]> = {
  games: [chooseGame, NOT_OPENED],
  open: [pickGame, NOT_OPENED],
  download: [downloadGame, "The game is not downloaded"],
  share: [shareGame, "The game is not shared"],
  add: [addFile, NOT_ADDED],
  rename: [renameFile, "The file is not renamed"],
  delete: [deleteFile, "The file is not deleted"],
};

async function handleDrop(workspace: Workspace, files: File[]): Promise<void> {
  // An open dialog is about the game as it is now.
  await dialogsClosed();
  // The engine says what to do with a .7z or a .rar file.
  const game = files.find(({ name }) => /\.(hotbrick|zip|7z|rar)$/i.test(name));
  await (game
    ? reportErrors(NOT_OPENED, () => openFile(workspace, game))
    : reportErrors(NOT_ADDED, () => importFiles(workspace, files)));
}

withLoadingScreen(async () => {
  document.body.append(make("main", { innerHTML: layout }));
  const view = new GameView(find(document, "#game"), true);
  const workspace = new Workspace(await compileEngine(), view, await Project.last());
  for (const [id, [command, failure]] of Object.entries(COMMANDS)) {
    find(document, `#${id}`).onclick = () => reportErrors(failure, () => command(workspace));
  }
  setUpToolbar(workspace);
  setUpSplitter(find(document, "#splitter"));
  listenForDrops((files) => void handleDrop(workspace, files));
  await workspace.setProject(workspace.project);
  workspace.focus();
  const openLink = (): void =>
    void reportErrors("The link is not opened", () => dialogsClosed().then(() => followLink(workspace)));
  addEventListener("hashchange", openLink);
  openLink();
});
