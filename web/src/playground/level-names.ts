// Orders levels as the engine plays them, which is by their files' names, and names a new one so that it comes last.
import { LEVEL } from "./kinds";

/** Takes a path such as `levels/01_bloom.lua` or `stock:levels/01_wall.lua`. */
export function levelName(path: string): string {
  return path.slice(path.indexOf(LEVEL.folder) + LEVEL.folder.length).replace(/\.lua$/i, "");
}

/** Compares by code points, as Rust does. */
function compareText(one: string, other: string): number {
  const [left, right] = [[...one], [...other]];
  const at = left.findIndex((char, at) => char !== right[at]);
  return at < 0 ? left.length - right.length : (left[at]?.codePointAt(0) ?? 0) - (right[at]?.codePointAt(0) ?? -1);
}

/** This is `Program::level_order`. It ignores case and spaces, and a number with a leading zero counts as a fraction. */
function compareNames(one: string, other: string): number {
  const partsOf = (name: string): string[] =>
    [...name]
      .map((char) => char.toLowerCase())
      .join("")
      .match(/\d+|\S/gu) ?? [];
  const [left, right] = [partsOf(one), partsOf(other)];
  for (const [at, part] of left.entries()) {
    const rival = right[at] ?? "";
    const areIntegers = /^[1-9]/.test(part) && /^[1-9]/.test(rival);
    const order = (areIntegers && part.length - rival.length) || compareText(part, rival);
    if (order !== 0) return order;
  }
  return left.length - right.length || compareText(one, other);
}

export function levelOrder(onePath: string, otherPath: string): number {
  return compareNames(levelName(onePath), levelName(otherPath));
}

/** Leaves out a number in front, as in `02_moon`. */
export function unnumbered(name: string): string {
  return name.replace(/^\d+[_ .-]+(?=.)/, "");
}

/** Puts a prefix before a name, so that it sorts after these levels. It goes on with their numbering if they have one. */
export function numberedLast(name: string, paths: string[]): string {
  const last = paths.map(levelName).sort(compareNames).at(-1)?.replace(/\/.*/, "~") ?? "00";
  const [, stem, digits] = /^(\D*)(\d+)/.exec(last) ?? [];
  const next = digits ? [stem + String(BigInt(digits) + 1n).padStart(digits.length, "0")] : [];
  const prefix = [...next, "z1", "zz1"].find((prefix) => compareNames(prefix, last) > 0) ?? `${last}_1`;
  return `${prefix}_${unnumbered(name)}`;
}

/** A name that sorts after these levels already stays as it is. */
export function namedLast(name: string, paths: string[]): string {
  return paths.every((path) => compareNames(name, levelName(path)) > 0) ? name : numberedLast(name, paths);
}
