// Makes and reads the files that a game travels in. An engine of its own does each job, as the command line would.
import { decompress } from "brotli/decompress";
import { zipSync } from "fflate";
import { reasonOf } from "../dom";
import { Engine } from "../engine";
import { piecesOf, readPart } from "../parts";
import { checkClaims, unpack } from "./archive";
import { packArguments, writePack } from "./disk";
import { type Bytes, checkFiles, checkSize, encodeText, type Files } from "./files";
import { overStock } from "./starters";

export type Wrapping = "pack" | "page";
export const EXTENSIONS = { pack: "hotbrick", page: "html" };

function freshEngine(module: WebAssembly.Module): Promise<Engine> {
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

/** Fails for a pack that does not load. */
export async function exportGame(module: WebAssembly.Module, files: Files, wrapping: Wrapping): Promise<Bytes> {
  const [engine, out] = [await freshEngine(module), `game.${EXTENSIONS[wrapping]}`];
  writePack(engine, files);
  if (wrapping === "page") engine.files.writeFile("player.html", encodeText(playerTemplate()));
  engine.command(["export", ...packArguments(files), `--as=${wrapping}`, `--out=${out}`]);
  return engine.files.readFile(out);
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
    // fflate's errors have codes, and the engine words those faults better.
    if (!(error instanceof Error && "code" in error)) throw error;
  }
  try {
    // fflate checks neither checksums nor that sizes are true.
    engine.command(["play", name, "--mute"]);
  } catch (error) {
    throw new Error(reasonOf(error).replaceAll(name, () => file.name));
  }
  const files = overStock(unpack(zip));
  checkFiles(files);
  return files;
}
