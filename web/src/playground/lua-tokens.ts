// Splits Lua source into tokens. It accepts unfinished code, which a parser would not.

const COMMENT = String.raw`--\[(=*)\[[^]*?(?:\]\1\]|$)|--.*\n?`;
const STRING = String.raw`\[(=*)\[[^]*?(?:\]\2\]|$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const TOKEN = new RegExp(String.raw`${COMMENT}|${STRING}|\d[\w.]*|\w+|\.\.\.?|[=~<>]=|\S`, "g");

/** The editor's helpers read only so many characters of a file, so that a huge one stays quick. */
export const MAX_SCANNED = 200_000;
export const OPENERS = ["{", "(", "[", "function", "do", "if", "repeat"];
export const CLOSERS = ["}", ")", "]", "end", "until"];

export interface Token {
  text: string;
  start: number;
  end: number;
}

/** The tokens include comments. */
export function tokenize(code: string): Token[] {
  return [...code.matchAll(TOKEN)].map(({ 0: text, index }) => ({ text, start: index, end: index + text.length }));
}

export function tokenizeWithoutComments(code: string): Token[] {
  return tokenize(code).filter(({ text }) => !text.startsWith("--"));
}

/** Returns the text of a quoted string that has no escapes. */
export function stringValue(token = ""): string | undefined {
  return /^(["'])([^\\]*)\1$/.exec(token)?.[2];
}

/** Returns whether a token is a string or a comment that has begun but not ended. */
export function isUnfinished(token: string): boolean {
  const [opening, level] = /^(?:--)?\[(=*)\[/.exec(token) ?? [];
  if (opening) return !token.slice(opening.length).endsWith(`]${level}]`);
  if (token.startsWith("--")) return !token.endsWith("\n");
  return /^["']/.test(token) && !/^(?:"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*')$/.test(token);
}

/** Returns the string or the comment that the code ends in. */
export function unfinishedToken(code: string, tokens = tokenize(code)): Token | undefined {
  const last = tokens.at(-1);
  return last?.end === code.length && isUnfinished(last.text) ? last : undefined;
}
