// Mirrors a pack into an engine's file system. The pack is the current folder, so messages use the pack's own paths.
import type { Engine } from "../engine";
import { type Changes, type Files, naturalOrder, splitPath } from "./files";
import { isLevel, LEVEL } from "./kinds";
import { LEGACY_FOLDER } from "./save-keys";

/** Without one of these files, the engine takes the folder for a pack only if the command line names it. */
const DEFINITION = /^(levels\/[^/]+|scripts\/game|scripts\/(lib|bricks|sprites|powerups|rules)\/[^/]+)\.lua$/;

/** Makes an empty pack the engine's current folder. */
export function enterPack({ files }: Engine, folder: string): void {
  files.mkdirTree(`${folder}/${LEVEL.folder}`);
  files.chdir(folder);
  if (folder === LEGACY_FOLDER) return;
  // The real paths of a game's mods are part of the key to its data, so they must not depend on the game's folder.
  files.mkdirTree(`${LEGACY_FOLDER}/mods`);
  files.symlink(`${LEGACY_FOLDER}/mods`, "mods");
}

export function writePack({ files }: Engine, changes: Changes): void {
  for (const [path, bytes] of changes) {
    files.mkdirTree(`${files.cwd()}/${splitPath(path)[0]}`);
    if (bytes) files.writeFile(path, bytes);
    else files.unlink(path);
  }
}

export function readLevels({ files }: Engine): Files {
  const paths = files.readdir(LEVEL.folder).map((name) => LEVEL.folder + name);
  const levels = paths.filter((path) => isLevel(path) && !files.isDir(files.stat(path).mode));
  return new Map(levels.map((path) => [path, files.readFile(path)]));
}

/** Returns the folders of the pack's mods, in the order in which they apply. */
export function modFolders(files: Files): string[] {
  const folders = [...files.keys()].flatMap((path) => /^mods\/\d+(?=\/(scripts|assets)\/)/.exec(path)?.[0] ?? []);
  return [...new Set(folders)].sort(naturalOrder);
}

/** Returns the arguments that name the pack and its mods on a command line. */
export function packArguments(files: Files): string[] {
  const flags = modFolders(files).map((folder) => `--mod=${folder}`);
  return [...files.keys()].some((path) => DEFINITION.test(path)) ? flags : [".", ...flags];
}

/** Returns the path in the pack of a file that the engine names. */
export function pathInPack(file: string): string {
  return file.replace(/^\.\//, "");
}
