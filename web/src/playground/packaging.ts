// Makes and reads the files that a game travels in. An engine of its own does each job, as the command line would.
import { decompress } from "brotli/decompress";
import { zipSync } from "fflate";
import { reasonOf } from "../dom";
import { Engine } from "../engine";
import { piecesOf, readPart } from "../parts";
import { checkClaims, unpack } from "./archive";
import { enterPack, packArguments, writePack } from "./disk";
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
import { ownFiles } from "./starters";

export type Wrapping = "pack" | "page";
export const EXTENSIONS = { pack: "hotbrick", page: "html" };

export function freshEngine(module: WebAssembly.Module): Promise<Engine> {
  return Engine.start(
    module,
    () => false,
    () => undefined,
  );
}

/** The player's page as `make web` builds it. Each piece of the engine is followed by its step of progress. */
function playerTemplate(): string {
  const shell = new TextDecoder().decode(decompress(readPart("player").bytes));
  const engine = piecesOf("engine").map((piece) => `${piece.outerHTML}${piece.nextElementSibling?.outerHTML}\n`);
  return shell.replace("<!-- engine -->", () => engine.join(""));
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

/** Takes a fresh engine. Fails for a pack that does not load. */
export function exportGame(engine: Engine, files: Files, wrapping: Wrapping): Exported {
  function run(format: Wrapping): Bytes {
    const out = `/game.${EXTENSIONS[format]}`;
    if (format === "page") engine.files.writeFile("player.html", encodeText(playerTemplate()));
    engine.command(["export", ...packArguments(files), `--as=${format}`, `--out=${out}`]);
    return engine.files.readFile(out);
  }

  enterPack(engine, LEGACY_FOLDER);
  writePack(engine, files);
  const bytes = run(wrapping);
  const changes = changedSettings(engine, files);
  if (readId(withChanges(files, changes)) !== undefined) return { bytes, changes };
  // The script computes its id, or else the engine could not edit it and has put an id into the manifest.
  const { id } = unpack(wrapping === "pack" ? bytes : run("pack"));
  if (id === undefined) return { bytes, changes };
  writePack(engine, idChange(files, id));
  return { bytes: run(wrapping), changes: idChange(files, id) };
}

/** The files as they are, mistakes and all. */
export function plainZip(files: Files, stock: Files): Bytes {
  const all = [...files, ...[...stock].map(([path, bytes]) => [`stock/${path}`, bytes] as const)];
  return zipSync({ ...Object.fromEntries(all), "hotbrick.json": encodeText('{ "version": 1 }\n') }) as Bytes;
}

/** A pack with mistakes in its scripts opens too. */
export async function importGame(module: WebAssembly.Module, file: File): Promise<Files> {
  checkSize(1, file.size);
  const [engine, zip] = [await freshEngine(module), new Uint8Array(await file.arrayBuffer())];
  const name = "opened.hotbrick";
  engine.files.writeFile(name, zip);
  try {
    checkClaims(zip);
  } catch (error) {
    // The engine explains a damaged archive better.
    if (!(error instanceof RangeError)) throw error;
  }
  try {
    // The engine verifies checksums, sizes and the encoding of names, which `unpack` takes on trust.
    engine.command(["play", name, "--mute"]);
  } catch (error) {
    throw new Error(reasonOf(error).replaceAll(name, () => file.name));
  }
  const files = ownFiles(unpack(zip));
  checkFiles(files);
  return files;
}
