// Reads the starter games that are embedded in the page, and the stock scripts that every game builds on.
import { readEmbedded } from "../embedded";
import { type Archive, unpack } from "./archive";
import { changesBetween, encodeText, type Files, withChanges } from "./files";
import { idChange, readId } from "./game-id";
import { SETTINGS } from "./kinds";

export interface Starter {
  /** This is the starter's `data-part` name in the page. */
  part: string;
  title: string;
  files: Files;
}

/** This names the game that the page was exported for. */
export const PAGE_GAME = "game";

/** These are the engine's stock scripts, which a pack's own files override. */
export const STOCK = unpack(readEmbedded("starter hotbrick").bytes).stock;

/** A pack from another version keeps its stock scripts, as files of its own. */
function withStockOverrides({ files, stock }: Archive): Files {
  const whole = new Map(files);
  for (const [path, bytes] of stock.size > 0 ? changesBetween(STOCK, stock) : []) {
    const isUnused = !bytes && path.startsWith("scripts/lib/");
    if (!whole.has(path) && path !== SETTINGS && !isUnused) whole.set(path, bytes ?? encodeText("return false\n"));
  }
  return whole;
}

/** Returns the files of an opened archive. The manifest is dropped, so an id in it moves into the scripts. */
export function filesOfArchive(archive: Archive): Files {
  const files = withStockOverrides(archive);
  if (archive.id === undefined || readId(files) !== undefined) return files;
  return withChanges(files, idChange(files, archive.id));
}

let unpacked: Starter[] | undefined;

export function starters(): Starter[] {
  const parts = new Set([...document.scripts].map((script) => script.dataset.part ?? ""));
  unpacked ??= [...parts]
    .filter((part) => part === PAGE_GAME || part.startsWith("starter "))
    .map((part) => {
      const { title, bytes } = readEmbedded(part);
      return { part, title, files: withStockOverrides(unpack(bytes)) };
    });
  return unpacked;
}

export function starterOf(part: string | undefined): Starter | undefined {
  return starters().find((starter) => starter.part === part);
}
