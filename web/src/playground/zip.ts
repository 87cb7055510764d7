// Lists the entries of a zip, and names them as the engine does. fflate's own reader takes every name that lacks the
// UTF-8 flag for Latin-1, and macOS does not set that flag. The offsets are those of PKWARE's APPNOTE.
import { inflateSync } from "fflate";
import type { Bytes } from "./files";

const END_RECORD = 0x06054b50;
const ZIP64_END_RECORD = 0x06064b50;
const ZIP64_FIELD = 0x0001;
const UNICODE_PATH_FIELD = 0x7075;
/** A number with this value has its real value in the entry's Zip64 field. */
const IN_ZIP64 = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];

export interface ZipEntry {
  name: string;
  /** The unpacked size that the archive claims. */
  size: number;
  /** Unpacks the entry. It does not verify the checksum. */
  read(): Bytes;
}

/** The engine also reads Deflate64 and BZip2, which this reader does not. */
export class UnsupportedCompression extends Error {
  constructor(name: string) {
    super(`The playground cannot unpack "${name}". Zip the folder again, with Deflate compression.`);
  }
}

class ZipReader {
  private readonly view: DataView;

  constructor(private readonly zip: Bytes) {
    this.view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  }

  entries(): ZipEntry[] {
    const { start, end, shift } = this.directory();
    const entries: ZipEntry[] = [];
    for (let at = start; at < end; at += 46 + this.u16(at + 28) + this.u16(at + 30) + this.u16(at + 32)) {
      entries.push(this.entry(at, shift));
    }
    return entries;
  }

  /** Finds the central directory. `shift` is the length of anything that was put in front of the archive. */
  private directory(): { start: number; end: number; shift: number } {
    const first = Math.max(this.zip.length - 22 - 0xffff, 0);
    let end = this.zip.length - 22;
    while (end > first && this.u32(end) !== END_RECORD) end--;
    if (this.u32(end) !== END_RECORD) throw new RangeError("The zip has no directory");
    let [size, offset] = [this.u32(end + 12), this.u32(end + 16)];
    if (end >= 76 && this.u32(end - 76) === ZIP64_END_RECORD) {
      end -= 76;
      [size, offset] = [this.u64(end + 40), this.u64(end + 48)];
    }
    return { start: end - size, end, shift: end - size - offset };
  }

  private entry(at: number, shift: number): ZipEntry {
    const extra = at + 46 + this.u16(at + 28);
    const fields = this.extraFields(extra, extra + this.u16(at + 30));
    let wide = (fields.get(ZIP64_FIELD) ?? 0) - 8;
    const widened = (value: number): number => (value === IN_ZIP64 ? this.u64((wide += 8)) : value);
    const size = widened(this.u32(at + 24));
    const packedSize = widened(this.u32(at + 20));
    const header = widened(this.u32(at + 42)) + shift;
    const unicode = fields.get(UNICODE_PATH_FIELD);
    const nameRange = unicode ? [unicode + 5, unicode + this.u16(unicode - 2)] : [at + 46, extra];
    const name = new TextDecoder().decode(this.zip.subarray(...nameRange));
    const read = (): Bytes => {
      const start = header + 30 + this.u16(header + 26) + this.u16(header + 28);
      const [packed, method] = [this.zip.subarray(start, start + packedSize), this.u16(at + 10)];
      if (method === STORED) return packed.slice();
      if (method === DEFLATED) return inflateSync(packed, { out: new Uint8Array(size) }) as Bytes;
      throw new UnsupportedCompression(name);
    };
    return { name, size, read };
  }

  /** Returns the offset of each field's data, by the field's id. */
  private extraFields(start: number, end: number): Map<number, number> {
    const fields = new Map<number, number>();
    for (let at = start; at + 4 <= end; at += 4 + this.u16(at + 2)) fields.set(this.u16(at), at + 4);
    return fields;
  }

  private u16(at: number): number {
    return this.view.getUint16(at, true);
  }

  private u32(at: number): number {
    return this.view.getUint32(at, true);
  }

  private u64(at: number): number {
    return Number(this.view.getBigUint64(at, true));
  }
}

/** Throws a `RangeError` if the directory is missing or damaged. */
export function listZip(zip: Bytes): ZipEntry[] {
  return new ZipReader(zip).entries();
}
