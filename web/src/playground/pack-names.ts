// Finds the names that a script may use from the rest of its game: kinds, assets, libraries and a palette's colours.
import { Facet } from "@codemirror/state";
import { choicesOf, type Member } from "./api";
import { COLOR_NAMES, isColor } from "./colors";
import { type Bytes, decodeText, type Files, naturalOrder, splitPath } from "./files";
import { LIBRARY, type MediaType, mediaTypeOf } from "./kinds";
import { CLOSERS, MAX_SCANNED, OPENERS, stringValue, tokenizeWithoutComments } from "./lua-tokens";

/** This gives the editor the game's files, with the stock ones under them. */
export const packFiles = Facet.define<() => Files, () => Files>({ combine: ([read]) => read ?? (() => new Map()) });

export interface Choice {
  name: string;
  color?: string;
}

function pathsIn(files: Files, folder: string): string[] {
  const paths = [...files.keys()].map((path) => path.replace(/^mods\/\d+\//, ""));
  return paths.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length));
}

function scriptsIn(files: Files, folder: string): string[] {
  const paths = pathsIn(files, `scripts/${folder}/`).filter((path) => mediaTypeOf(path) === "script");
  return paths.map((path) =>
    splitPath(path)
      .slice(0, 2)
      .join("")
      .replaceAll("/", folder === "lib" ? "." : "/"),
  );
}

/** A field of an unknown table has no type, and is judged by its name. */
export function takesColor({ name, type }: Member): boolean {
  return type ? type.includes("hb.Color") : /colou?r|tint/i.test(name);
}

/** Returns the folders in scripts/ whose files a field or a parameter names. */
function foldersFor({ name, type, doc, owner = "" }: Member): string[] {
  if (owner === "require") return ["lib"];
  if (name === "drops" || (name === "name" && owner.startsWith("powerups."))) return ["powerups"];
  if (type === "string" && (name === "rules" || name === "without")) return ["rules"];
  if (name === "drop_kind") return ["sprites"];
  if (type.includes("hb.KeyEntry")) return ["bricks"];
  if (name !== "kind") return [];
  const own = ["bricks", "sprites"].filter((it) => doc.includes(`scripts/${it}/`) || owner.startsWith(`${it}.`));
  return own.length > 0 ? own : ["bricks", "sprites"];
}

function mediaTypeFor({ name, type, owner }: Member): MediaType | undefined {
  if (type ? type.includes("hb.Image") || (owner === "hb.Sheet" && name === "file") : name === "image")
    return "picture";
  if ((owner === "sound.play" && name === "name") || (owner === "sound.music" && name === "tune")) return "sound";
  return name === "font" ? "font" : undefined;
}

/** Returns the strings that make sense for a field or a parameter. */
export function choicesFor(member: Member | undefined, files: Files): Choice[] {
  if (!member) return [];
  const mediaType = mediaTypeFor(member);
  const assets = mediaType ? pathsIn(files, "assets/").filter((path) => mediaTypeOf(path) === mediaType) : [];
  const scripts = foldersFor(member).flatMap((folder) => scriptsIn(files, folder));
  const names = [...new Set([...choicesOf(member.type), ...assets, ...scripts])].sort(naturalOrder);
  const colors = takesColor(member) ? COLOR_NAMES.map((name) => ({ name, color: name })) : [];
  return [...names.map((name) => ({ name })), ...colors];
}

const colorsByFile = new WeakMap<Bytes, Map<string, string>>();

/** Returns the colours in the table that a library returns, by paths such as `sky.plum.top`. */
function readColors(bytes: Bytes): Map<string, string> {
  const texts = tokenizeWithoutComments(decodeText(bytes.subarray(0, MAX_SCANNED))).map(({ text }) => text);
  const colors = new Map<string, string>();
  /** Each open bracket or block has the key that it is the value of, or "" if it has none. */
  const keys: string[] = [];
  texts.forEach((text, at) => {
    const key = texts[at - 1] === "=" ? (texts[at - 2] ?? "") : texts[at - 1] === "return" ? "return" : "";
    const value = stringValue(text) ?? "";
    if (OPENERS.includes(text)) keys.push(text === "{" ? key : "");
    else if (CLOSERS.includes(text)) keys.pop();
    else if (keys[0] === "return" && [...keys, key].every((it) => /^\w+$/.test(it)) && isColor(value))
      colors.set([...keys.slice(1), key].join("."), value);
  });
  return colors;
}

export function colorsOfLibrary(files: Files, name: string): Map<string, string> {
  const bytes = files.get(`${LIBRARY.folder}${name.replaceAll(".", "/")}.lua`);
  if (!bytes) return new Map();
  const colors = colorsByFile.get(bytes) ?? readColors(bytes);
  colorsByFile.set(bytes, colors);
  return colors;
}

/** Returns the colours that the code has from its libraries, by expressions such as `palette.pink`. */
export function requiredColors(code: string, files: Files): Map<string, string> {
  const colors = new Map<string, string>();
  for (const [, variable, name = ""] of code.matchAll(/\blocal (\w+) *= *require *\(? *["']([\w./-]+)["']/g)) {
    for (const [path, color] of colorsOfLibrary(files, name)) colors.set(`${variable}.${path}`, color);
  }
  return colors;
}
