// A pack as an engine's current folder, where the paths in its messages are the pack's own.
import type { Engine } from "../engine";
import { type Changes, type Files, naturalOrder, splitPath } from "./files";
import { isLevel, LEVEL } from "./kinds";

const ROOT = "/pack";
/** With none of these, the engine would not take the folder for a pack unless it is named. */
const DEFINITION = /^(levels\/[^/]+|scripts\/game|scripts\/(lib|bricks|sprites|powerups|rules)\/[^/]+)\.lua$/;

export function writePack({ files }: Engine, changes: Changes): void {
  files.mkdirTree(`${ROOT}/${LEVEL.folder}`);
  files.chdir(ROOT);
  for (const [path, bytes] of changes) {
    files.mkdirTree(`${ROOT}/${splitPath(path)[0]}`);
    if (bytes) files.writeFile(path, bytes);
    else files.unlink(path);
  }
}

export function readLevels({ files }: Engine): Files {
  const paths = files.readdir(LEVEL.folder).map((name) => LEVEL.folder + name);
  const levels = paths.filter((path) => isLevel(path) && !files.isDir(files.stat(path).mode));
  return new Map(levels.map((path) => [path, files.readFile(path)]));
}

/** What names the pack and its mods on a command line. */
export function packArguments(files: Files): string[] {
  const paths = [...files.keys()];
  const mods = new Set(paths.flatMap((path) => /^mods\/\d+(?=\/(scripts|assets)\/)/.exec(path)?.[0] ?? []));
  const flags = [...mods].sort(naturalOrder).map((folder) => `--mod=${folder}`);
  return paths.some((path) => DEFINITION.test(path)) ? flags : [".", ...flags];
}

/** The path of a file that the engine names. */
export function pathInPack(file: string): string {
  return file.replace(/^\.\//, "");
}
