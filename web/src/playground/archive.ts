// Reads a pack's zip. src/pack/archive.rs and layer.rs have the format.
import { unzipSync } from "fflate";
import { type Bytes, checkSize, type Files } from "./files";

const MANIFEST = "hotbrick.json";
const PACK_TOP = /^((?:[^/]+\/)*?)(?:levels|scripts|assets)\//;

export interface Unpacked {
  /** With its mods, under `mods/1/` and so on. */
  files: Files;
  /** Empty for a folder that was zipped by hand. */
  stock: Files;
}

function isDebris(path: string): boolean {
  return path.endsWith("/") || /(^|\/)(__MACOSX\/|[.#~])/.test(path);
}

function plainPath(name: string): string {
  return name.normalize().replaceAll("\\", "/").replace(/^\.\//, "");
}

/** Fails for an archive that claims more than the playground holds, without unpacking it. */
export function checkClaims(zip: Bytes): void {
  let [count, bytes] = [0, 0];
  unzipSync(zip, {
    filter({ name, originalSize }) {
      if (!isDebris(plainPath(name))) checkSize(++count, (bytes += originalSize));
      return false;
    },
  });
}

export function unpack(zip: Bytes): Unpacked {
  const unzipped = Object.entries(unzipSync(zip, { filter: ({ name }) => !isDebris(plainPath(name)) }));
  const entries = unzipped.map(([name, bytes]) => [plainPath(name), bytes as Bytes] as const);
  const tops = entries.flatMap(([path]) => PACK_TOP.exec(path)?.[1] ?? []);
  const [top = ""] = tops.sort((one, other) => one.split("/").length - other.split("/").length);
  const isExported = entries.some(([path]) => path === top + MANIFEST);
  const [files, stock]: [Files, Files] = [new Map(), new Map()];
  for (const [whole, bytes] of entries.filter(([path]) => path.startsWith(top))) {
    const path = whole.slice(top.length);
    if (isExported && path.startsWith("stock/")) stock.set(path.slice("stock/".length), bytes);
    else if (path !== MANIFEST && (isExported || !path.startsWith("mods/"))) files.set(path, bytes);
  }
  return { files, stock };
}
