// Decides which folder a dropped script belongs in.
import { splitPath } from "./files";
import { GAME, type Kind, KINDS, LEVEL, LIBRARY, SETTINGS } from "./kinds";
import { CLOSERS, OPENERS, tokenizeWithoutComments } from "./lua-tokens";

/** Returns the tokens that are in no bracket and no block. Those that open one are among them. */
function topLevel(texts: string[]): string[] {
  let depth = 0;
  return texts.filter((text) => {
    const isTop = depth === 0;
    depth = Math.max(depth + Number(OPENERS.includes(text)) - Number(CLOSERS.includes(text)), 0);
    return isTop;
  });
}

function kindMadeBy(name: string | undefined): Kind | undefined {
  return [...KINDS, GAME].find((kind) => name !== undefined && kind.constructorName === name);
}

/** `known` has the paths of the game's files and the stock ones. */
function kindOf(name: string, code: string, known: string[]): Kind {
  const texts = tokenizeWithoutComments(code).map(({ text }) => text);
  const top = topLevel(texts);
  const returnAt = top.lastIndexOf("return");
  const returned = returnAt < 0 ? [] : top.slice(returnAt + 1);
  // The definition may be in a variable, as in `local level = Level { ... } return level`.
  const assignedAt = top.findLastIndex((text, at) => text === returned[0] && top[at + 1] === "=");
  const value = returned.length === 1 && assignedAt >= 0 ? top.slice(assignedAt + 2) : returned;
  const declared = kindMadeBy(value[0]);
  if (declared) return declared;
  // A plain table is a library. Anything else may be `false`, or a definition that a function has made.
  if (value[0] === "{" || value[0] === "function" || value[0] === "setmetatable") return LIBRARY;
  const called = texts.map((text, at) => (/^[{(]$/.test(texts[at + 1] ?? "") ? kindMadeBy(text) : undefined));
  const namesake = KINDS.find(({ folder }) => known.includes(`${folder}${name}.lua`));
  const hasMap = texts.some((text, at) => text === "map" && texts[at + 1] === "=");
  const isCall = value.includes("(") || value.includes("{");
  return (
    (isCall ? called.findLast(Boolean) : undefined) ??
    namesake ??
    (isCall && (hasMap || /^\d/.test(name)) ? LEVEL : LIBRARY)
  );
}

export function pathForScript(fileName: string, code: string, known: string[]): string {
  const [, name] = splitPath(fileName);
  const kind = kindOf(name, code, known);
  return kind === GAME ? SETTINGS : `${kind.folder}${name}.lua`;
}
