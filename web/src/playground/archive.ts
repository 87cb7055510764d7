// Reads a pack's zip. src/pack/archive.rs and layer.rs have the format.
import { type Bytes, checkSize, decodeText, type Files } from "./files";
import { listZip, type ZipEntry } from "./zip";

const MANIFEST = "hotbrick.json";
const PACK_TOP = /^((?:[^/]+\/)*?)(?:levels|scripts|assets)\//;

export interface Archive {
  /** The files include the pack's mods, under `mods/1/` and so on. */
  files: Files;
  /** A folder that was zipped by hand has no stock scripts. */
  stock: Files;
  /** The manifest has an id only if the scripts have none. */
  id?: string;
}

function isJunk(path: string): boolean {
  return path.endsWith("/") || /(^|\/)(__MACOSX\/|[.#~])/.test(path);
}

function normalizePath(name: string): string {
  return name
    .normalize()
    .replaceAll("\\", "/")
    .replace(/(?<=^|\/)\.?\//g, "");
}

function listFiles(zip: Bytes): ZipEntry[] {
  const entries = listZip(zip).map((entry) => ({ ...entry, name: normalizePath(entry.name) }));
  return entries.filter(({ name }) => name !== "" && !isJunk(name));
}

function idIn(manifest: Bytes): string | undefined {
  const { id } = JSON.parse(decodeText(manifest)) as { id?: unknown };
  return typeof id === "string" ? id : undefined;
}

/** Fails for an archive that claims more than the playground holds, without unpacking it. */
export function checkDeclaredSize(zip: Bytes): void {
  const entries = listFiles(zip);
  checkSize(
    entries.length,
    entries.reduce((sum, { size }) => sum + size, 0),
  );
}

export function unpack(zip: Bytes): Archive {
  const entries = listFiles(zip).map(({ name, read }) => [name, read()] as const);
  const tops = entries.flatMap(([path]) => PACK_TOP.exec(path)?.[1] ?? []);
  const [top = ""] = tops.sort((one, other) => one.split("/").length - other.split("/").length);
  const manifest = entries.find(([path]) => path === top + MANIFEST)?.[1];
  const isExported = manifest !== undefined;
  const [files, stock]: [Files, Files] = [new Map(), new Map()];
  for (const [whole, bytes] of entries.filter(([path]) => path.startsWith(top))) {
    const path = whole.slice(top.length);
    if (isExported && path.startsWith("stock/")) stock.set(path.slice("stock/".length), bytes);
    else if (path !== MANIFEST && (isExported || !path.startsWith("mods/"))) files.set(path, bytes);
  }
  return { files, stock, id: manifest && idIn(manifest) };
}
