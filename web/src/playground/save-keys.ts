// Decides where the engine keeps each game's scores, progress and saved data, and what a game inherits.
//
// The engine keys that data by the game's id, or by its folder if it has none. So each project has its own folder,
// and an id for when its game needs one. Version 0.1 ran every game in one folder, and copies kept their starter's id.
import type { Changes, Files } from "./files";
import { idChange, isBuiltInId, readId } from "./game-id";
import type { ProjectInfo } from "./library";

/** Version 0.1 kept the data of all games without an id under this folder's name. */
export const LEGACY_FOLDER = "/pack";
/** An id with this prefix tells the engine that the game has no earlier data. */
const NEW_PREFIX = "new-";

function keyOf(id: string): string {
  return `id:${JSON.stringify(id)}`;
}

export function folderOf(info: ProjectInfo): string {
  return `/games/${info.id}`;
}

/** The digits come from the project's random id, so two tabs that upgrade one stored game agree on them. */
export function newIdOf(info: ProjectInfo): string {
  const digits = info.id.split("-").map((number) => Number(number).toString(16).padStart(8, "0"));
  return NEW_PREFIX + digits.join("").slice(0, 20);
}

/** Returns the keys under which version 0.1 may have kept the data of a page's own game. */
export function legacyKeysOf(id: string): string[] {
  return id.startsWith(NEW_PREFIX) ? [] : [keyOf(id), LEGACY_FOLDER];
}

/** Takes a game that version 0.1 stored. It keeps a copy of its data, and gives up a starter's id. */
export function upgrade(info: ProjectInfo, files: Files): { inherits: string[]; changes: Changes } {
  const id = readId(files);
  if (id === undefined) return { inherits: [LEGACY_FOLDER], changes: new Map() };
  const isStarters = isBuiltInId(id) || id === info.home;
  return isStarters
    ? { inherits: [keyOf(id)], changes: idChange(files, newIdOf(info)) }
    : { inherits: [], changes: new Map() };
}

/** The first two keys let the data follow a game whose id the visitor deletes or replaces. */
export function inheritFlags(info: ProjectInfo): string[] {
  return [folderOf(info), keyOf(newIdOf(info)), ...(info.inherits ?? [])].map((key) => `--inherit=${key}`);
}
