// Encodes a game as a URL fragment, which holds its differences from the nearest starter, deflated.
import { fromBase64, toBase64 } from "../base64";
import {
  type Bytes,
  type Changes,
  changesBetween,
  checkFiles,
  decodeText,
  encodeText,
  type Files,
  isSame,
  sizeOf,
  withChanges,
} from "./files";
import { idChange, readId } from "./game-id";
import { SETTINGS } from "./kinds";
import { type Starter, starterOf, starters } from "./starters";

export const MAX_LINK_LENGTH = 16_000;
const PREFIX = "#game=";
const VERSION = 1;
const MAX_UNPACKED_BYTES = 2 << 20;
const DAMAGED = "This link is damaged or cut short. Ask for it again, and copy all of it.";

/** The header is a line of JSON. The bytes of the files follow it. */
interface Header {
  version: number;
  /** The base is a starter's name in the page, and the checksum of its files. */
  base: [string, number] | null;
  /** A size of null deletes a file. */
  sizes: [string, number | null][];
}

export interface SharedGame {
  starter?: Starter;
  changes: Changes;
  /** This is true if the page has another version of the starter than the sender's page had. */
  isBaseChanged: boolean;
}

function checksum(files: Files): number {
  let sum = 0;
  for (const bytes of files.values()) for (const byte of bytes) sum = (Math.imul(sum, 31) + byte) | 0;
  return sum;
}

/** Returns a starter as version 0.1 had it, when most built-in games had no id. */
function withoutIdLine(files: Files): Files {
  const settings = files.get(SETTINGS);
  if (!settings) return files;
  return new Map(files).set(SETTINGS, encodeText(decodeText(settings).replace(/^ *id = "[^"]*",\n/m, "")));
}

/** The id alone does not change how a link plays, so it is no reason for a warning. */
function matchesChecksum({ files }: Starter, sum: number | undefined): boolean {
  return [files, withoutIdLine(files)].some((version) => checksum(version) === sum);
}

/** Leaves out settings that differ only by their id, since whoever opens the link gets a new id anyway. */
function changesToShare(base: Files, files: Files): Changes {
  const [changes, id] = [changesBetween(base, files), readId(files)];
  const expected = (id === undefined ? withoutIdLine(base) : idChange(base, id)).get(SETTINGS);
  if (expected && isSame(files.get(SETTINGS), expected)) changes.delete(SETTINGS);
  return changes;
}

/** Fails once the output exceeds `maxBytes`. */
async function pipeBounded(parts: BlobPart[], through: GenericTransformStream, maxBytes: number): Promise<Bytes> {
  let size = 0;
  const bound = new TransformStream<Bytes, Bytes>({
    transform: (chunk, out) => ((size += chunk.length) > maxBytes ? out.error(new RangeError()) : out.enqueue(chunk)),
  });
  const reader = new Blob(parts).stream().pipeThrough<Bytes>(through).pipeThrough(bound).getReader();
  const chunks: Bytes[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Returns undefined if the game's changes do not fit in a link. */
export async function linkTo(files: Files): Promise<string | undefined> {
  const options = [undefined, ...starters()].map((starter) => {
    const changes = changesToShare(starter?.files ?? new Map(), files);
    return { starter, changes, cost: sizeOf(changes) + [...changes.keys()].join().length };
  });
  const { starter, changes, cost } = options.reduce((best, option) => (option.cost < best.cost ? option : best));
  if (cost > MAX_UNPACKED_BYTES / 2) return undefined;
  const header: Header = {
    version: VERSION,
    base: starter ? [starter.part, checksum(starter.files)] : null,
    sizes: [...changes].map(([path, bytes]) => [path, bytes && bytes.length]),
  };
  const parts = [encodeText(`${JSON.stringify(header)}\n`), ...[...changes.values()].filter((bytes) => bytes !== null)];
  const packed = toBase64(await pipeBounded(parts, new CompressionStream("deflate"), Infinity));
  const link =
    location.href.replace(/#.*/, "") + PREFIX + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return link.length <= MAX_LINK_LENGTH ? link : undefined;
}

export function isLink(hash: string): boolean {
  return hash.startsWith(PREFIX);
}

async function unpack(text: string): Promise<[Header, Bytes]> {
  const packed = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = await pipeBounded([packed], new DecompressionStream("deflate"), MAX_UNPACKED_BYTES);
  const end = bytes.indexOf(10);
  return [JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))) as Header, bytes.subarray(end + 1)];
}

function split({ base, sizes }: Header, bytes: Bytes): Changes {
  const isEntry = (entry: unknown): boolean =>
    Array.isArray(entry) && typeof entry[0] === "string" && (entry[1] === null || entry[1] === entry[1] >>> 0);
  const isValid = Array.isArray(sizes) && sizes.every(isEntry) && (base === null || typeof base?.[0] === "string");
  if (!isValid || sizes.reduce((sum, [, size]) => sum + (size ?? 0), 0) !== bytes.length) throw new Error(DAMAGED);
  let at = 0;
  return new Map(sizes.map(([path, size]) => [path, size === null ? null : bytes.slice(at, (at += size))]));
}

export async function readLink(hash: string): Promise<SharedGame> {
  // Chat programs take the punctuation after a link for a part of it. A dash or an underscore may be either.
  const [text = ""] = /^[\w-]*/.exec(hash.slice(PREFIX.length)) ?? [];
  const attempts = [text, text.replace(/[_-]$/, ""), text.replace(/[_-]{2}$/, "")];
  const [header, bytes] = await Promise.any([...new Set(attempts)].map(unpack)).catch(() =>
    Promise.reject(new Error(DAMAGED)),
  );
  if (header?.version > VERSION) throw new Error("This link is from a newer playground.");
  const changes = split({ ...header }, bytes);
  const starter = starterOf(header.base?.[0]);
  if (header.base && !starter) throw new Error("This link builds on a game that this playground does not have.");
  checkFiles(withChanges(starter?.files ?? new Map(), changes));
  return { starter, changes, isBaseChanged: starter !== undefined && !matchesChecksum(starter, header.base?.[1]) };
}
