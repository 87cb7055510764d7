// Exports and imports games. A separate engine instance runs each command, as the command line would.
import { decompress } from "brotli/decompress";
import { unzipSync, zipSync } from "fflate";
import { errorMessage } from "../dom";
import { chunksOf, readEmbedded } from "../embedded";
import { Engine } from "../engine";
import { type Archive, checkDeclaredSize, unpack } from "./archive";
import { enterPack, modFolders, packArguments, writePack } from "./engine-files";
import {
  type Bytes,
  type Changes,
  changesBetween,
  checkFiles,
  checkSize,
  encodeText,
  type Files,
  withChanges,
} from "./files";
import { idChange, readId } from "./game-id";
import { SETTINGS } from "./kinds";
import { LEGACY_FOLDER } from "./save-keys";
import { filesOfArchive } from "./starters";
import { UnsupportedCompression } from "./zip";

export type ExportFormat = "pack" | "page";
export const EXTENSIONS = { pack: "hotbrick", page: "html" };

export function freshEngine(module: WebAssembly.Module): Promise<Engine> {
  return Engine.start(
    module,
    () => false,
    () => undefined,
  );
}

/** Rebuilds the player's template as `make web` writes it, with a progress step after each chunk of the engine. */
function playerTemplate(): string {
  const template = new TextDecoder().decode(decompress(readEmbedded("player").bytes));
  const engine = chunksOf("engine").map((chunk) => `${chunk.outerHTML}${chunk.nextElementSibling?.outerHTML}\n`);
  return template.replace("<!-- engine -->", () => engine.join(""));
}

export interface Exported {
  bytes: Bytes;
  /** The export gives an id to a game that has none. The game must keep it, or the next export is another game. */
  changes: Changes;
}

/** Returns how the export has changed the game's settings. */
function changedSettings({ files: disk }: Engine, files: Files): Changes {
  const isThere = disk.analyzePath(SETTINGS).exists;
  return changesBetween(files, isThere ? new Map(files).set(SETTINGS, disk.readFile(SETTINGS)) : files);
}

/** Returns where an exported pack has a file. It numbers its mods afresh, and has a `stock` folder of its own. */
function pathInExport(path: string, mods: string[]): string {
  const [folder = ""] = /^(mods\/\d+|stock)(?=\/)/.exec(path) ?? [];
  if (mods.includes(folder)) return `mods/${mods.indexOf(folder) + 1}${path.slice(folder.length)}`;
  return folder ? `other/${path}` : path;
}

/** The engine exports only what a game reads. A download is also the visitor's backup, so it gets notes and tests too. */
function withAllFiles(zip: Bytes, files: Files): Bytes {
  const [entries, mods] = [unzipSync(zip), modFolders(files)];
  const keyOf = (path: string): string => path.normalize().replace(/\.\w+$/, (extension) => extension.toLowerCase());
  const exported = new Set(Object.keys(entries).map(keyOf));
  const all = [...files].map(([path, bytes]) => [pathInExport(path, mods), bytes] as const);
  const missing = all.filter(([path]) => !exported.has(keyOf(path)));
  return missing.length > 0 ? (zipSync({ ...entries, ...Object.fromEntries(missing) }) as Bytes) : zip;
}

/** Takes a fresh engine. Fails for a pack that does not load. */
export function exportGame(engine: Engine, files: Files, format: ExportFormat): Exported {
  function run(target: ExportFormat): Bytes {
    const out = `/game.${EXTENSIONS[target]}`;
    if (target === "page") engine.files.writeFile("player.html", encodeText(playerTemplate()));
    engine.command(["export", ...packArguments(files), `--as=${target}`, `--out=${out}`]);
    const bytes = engine.files.readFile(out);
    return target === "pack" ? withAllFiles(bytes, files) : bytes;
  }

  enterPack(engine, LEGACY_FOLDER);
  writePack(engine, files);
  const bytes = run(format);
  const changes = changedSettings(engine, files);
  if (readId(withChanges(files, changes)) !== undefined) return { bytes, changes };
  // The script computes its id, or else the engine could not edit it and has put an id into the manifest.
  const { id } = unpack(format === "pack" ? bytes : run("pack"));
  if (id === undefined) return { bytes, changes };
  writePack(engine, idChange(files, id));
  return { bytes: run(format), changes: idChange(files, id) };
}

/** Zips the files as they are, even if they do not load. */
export function uncheckedZip(files: Files, stock: Files): Bytes {
  const all = [...files, ...[...stock].map(([path, bytes]) => [`stock/${path}`, bytes] as const)];
  return zipSync({ ...Object.fromEntries(all), "hotbrick.json": encodeText('{ "version": 1 }\n') }) as Bytes;
}

/** A zip with a rare compression method goes through the engine's export first, which needs the pack to load. */
async function unpackAny(module: WebAssembly.Module, zip: Bytes): Promise<Archive> {
  try {
    return unpack(zip);
  } catch (error) {
    if (!(error instanceof UnsupportedCompression)) throw error;
    const engine = await freshEngine(module);
    engine.files.writeFile("rare.zip", zip);
    try {
      engine.command(["export", "rare.zip", "--as=pack", "--out=deflated.zip"]);
    } catch {
      throw error;
    }
    return unpack(engine.files.readFile("deflated.zip"));
  }
}

/** A pack with errors in its scripts opens too. */
export async function importGame(module: WebAssembly.Module, file: File): Promise<Files> {
  checkSize(1, file.size);
  const [engine, zip] = [await freshEngine(module), new Uint8Array(await file.arrayBuffer())];
  const name = "opened.hotbrick";
  engine.files.writeFile(name, zip);
  try {
    checkDeclaredSize(zip);
  } catch (error) {
    // The engine explains a damaged archive better.
    if (!(error instanceof RangeError)) throw error;
  }
  try {
    // The engine verifies checksums, sizes and the encoding of names, which `unpack` takes on trust.
    engine.command(["play", name, "--mute"]);
  } catch (error) {
    throw new Error(errorMessage(error).replaceAll(name, () => file.name));
  }
  const files = filesOfArchive(await unpackAny(module, zip));
  checkFiles(files);
  return files;
}
