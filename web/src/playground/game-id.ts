// Reads and writes the `id` in scripts/game.lua, under which the engine keeps a game's scores, progress and saved data.
import { type Changes, decodeText, encodeText, type Files } from "./files";
import { SETTINGS } from "./kinds";
import { CLOSERS, OPENERS, type Token, tokenizeWithoutComments } from "./lua-tokens";

const EMPTY_SETTINGS = `-- Settings for every level. What is left out
-- comes from the stock game.
return Game {
}
`;
/** This line sets the id in a script that builds its table elsewhere, as in `return Game(settings)`. */
const WRAPPER = ["local Game = function(fields) fields.id = ", " return Game(fields) end\n"] as const;

/** A range holds offsets into the source. */
interface Range {
  start: number;
  end: number;
}

/** Returns the tokens of the last `Game { ... }`, from its opening brace on. */
function gameTable(code: string): Token[] {
  const tokens = tokenizeWithoutComments(code);
  const textAt = (at: number): string | undefined => tokens[at]?.text;
  const open = tokens.findLastIndex(
    ({ text }, at) => text === "{" && textAt(at - (textAt(at - 1) === "(" ? 2 : 1)) === "Game",
  );
  return open < 0 ? [] : tokens.slice(open);
}

/** Splits a table constructor at its own commas. */
function fieldsOf(table: Token[]): Token[][] {
  const fields: Token[][] = [[]];
  let depth = 0;
  for (const token of table.slice(1)) {
    depth += Number(OPENERS.includes(token.text)) - Number(CLOSERS.includes(token.text));
    if (depth < 0) break;
    if (depth === 0 && [",", ";"].includes(token.text)) fields.push([]);
    else fields.at(-1)?.push(token);
  }
  return fields;
}

/** Finds the expression that gives the id. */
function findId(code: string): Range | undefined {
  const wrapperEnd = code.indexOf(WRAPPER[1]);
  if (code.startsWith(WRAPPER[0]) && wrapperEnd > 0) return { start: WRAPPER[0].length, end: wrapperEnd };
  for (const field of fieldsOf(gameTable(code)).reverse()) {
    const equals = field.findIndex(({ text }) => text === "=");
    const key = field.slice(0, equals).map(({ text }) => text);
    const [first, last] = [field[equals + 1], field.at(-1)];
    if (first && last && /^(id|\[["']id["']\])$/.test(key.join(""))) return { start: first.start, end: last.end };
  }
  return undefined;
}

function settingsOf(files: Files): string {
  const bytes = files.get(SETTINGS);
  return bytes ? decodeText(bytes) : EMPTY_SETTINGS;
}

/** Returns the id if it is written as a plain string. Only the engine can evaluate any other expression. */
export function readId(files: Files): string | undefined {
  const code = settingsOf(files);
  const range = findId(code);
  const literal = range && /^"([^"\\]*)"$|^'([^'\\]*)'$|^\[\[([^\]\n]*)\]\]$/.exec(code.slice(range.start, range.end));
  return literal?.slice(1).join("");
}

function withId(code: string, literal: string): string {
  const range = findId(code);
  if (range) return code.slice(0, range.start) + literal + code.slice(range.end);
  const [brace] = gameTable(code);
  if (!brace) return WRAPPER.join(literal) + code;
  const rest = code.slice(brace.end);
  return `${code.slice(0, brace.end)}${rest.startsWith("\n") ? "\n " : ""} id = ${literal},${rest}`;
}

/** Returns the change that gives a game this id. It leaves the rest of the script as it is. */
export function idChange(files: Files, id: string): Changes {
  const escaped = id.replace(/["\\\p{Cc}]/gu, (char) => `\\u{${char.charCodeAt(0).toString(16)}}`);
  return new Map([[SETTINGS, encodeText(withId(settingsOf(files), `"${escaped}"`))]]);
}

export function isBuiltInId(id: string): boolean {
  return id.startsWith("hotbrick.");
}
