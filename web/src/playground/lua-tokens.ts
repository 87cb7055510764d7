// Splits Lua source into tokens. It accepts unfinished code, which a parser would not.

const COMMENT = String.raw`--\[(=*)\[[^]*?(?:\]\1\]|$)|--.*\n?`;
const STRING = String.raw`\[(=*)\[[^]*?(?:\]\2\]|$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const TOKEN = new RegExp(String.raw`${COMMENT}|${STRING}|\d[\w.]*|\w+|\.\.\.?|[=~<>]=|\S`, "g");

export interface Token {
  text: string;
  start: number;
  end: number;
}

/** The tokens include comments. */
export function tokenize(code: string): Token[] {
  return [...code.matchAll(TOKEN)].map(({ 0: text, index }) => ({ text, start: index, end: index + text.length }));
}
