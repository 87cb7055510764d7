// The games that lie in the page, and the stock scripts under them all.
import { readPart } from "../parts";
import { unpack, type Unpacked } from "./archive";
import { changesBetween, encodeText, type Files, withChanges } from "./files";
import { idChange, readId } from "./game-id";
import { SETTINGS } from "./kinds";

export interface Starter {
  /** The name of its part in the page. */
  part: string;
  title: string;
  files: Files;
}

/** The game that the page was exported for. */
export const HOME = "game";

/** The engine's own, which it lays under every folder. */
export const STOCK = unpack(readPart("starter hotbrick").bytes).stock;

/** A pack from another version keeps its stock scripts, as files of its own. */
function overStock({ files, stock }: Unpacked): Files {
  const whole = new Map(files);
  for (const [path, bytes] of stock.size > 0 ? changesBetween(STOCK, stock) : []) {
    const isUnused = !bytes && path.startsWith("scripts/lib/");
    if (!whole.has(path) && path !== SETTINGS && !isUnused) whole.set(path, bytes ?? encodeText("return false\n"));
  }
  return whole;
}

/** Returns the files of an opened archive. An id in its manifest moves into the scripts, since the manifest is dropped. */
export function ownFiles(archive: Unpacked): Files {
  const files = overStock(archive);
  if (archive.id === undefined || readId(files) !== undefined) return files;
  return withChanges(files, idChange(files, archive.id));
}

let unpacked: Starter[] | undefined;

export function starters(): Starter[] {
  const parts = new Set([...document.scripts].map((script) => script.dataset.part ?? ""));
  unpacked ??= [...parts]
    .filter((part) => part === HOME || part.startsWith("starter "))
    .map((part) => {
      const { title, bytes } = readPart(part);
      return { part, title, files: overStock(unpack(bytes)) };
    });
  return unpacked;
}

export function starterOf(part: string | undefined): Starter | undefined {
  return starters().find((starter) => starter.part === part);
}
