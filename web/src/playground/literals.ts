// Finds the numbers and the colours in a script that the pointer can change.
import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { isColor, isHexColor } from "./colors";
import { MAX_SCANNED, stringValue, type Token, tokenizeWithoutComments } from "./lua-tokens";
import { packFiles, requiredColors, takesColor } from "./pack-names";
import { KEYWORDS, purposesOfStrings } from "./scope";

export interface Span {
  from: number;
  to: number;
}

/** The span of a colour includes its quotes, or else is an expression such as `palette.pink`. */
export interface ColorSpan extends Span {
  color: string;
}

/** Longer numbers would lose digits in arithmetic. Hexadecimal ones and exponents are left alone too. */
const DECIMAL = /^(?=.{1,15}$)\d+(\.\d+)?$/;

function endsExpression(text = ""): boolean {
  return /^[\w"')\]}]|^\[=*\[|^\.\.\.$/.test(text) && !KEYWORDS.includes(text);
}

/** A number includes its minus sign, unless that subtracts. */
function numbersIn(tokens: Token[]): Span[] {
  return tokens.flatMap(({ text, start, end }, at) => {
    if (!DECIMAL.test(text)) return [];
    let [from, before] = [start, at - 1];
    const touches = (sign: string): boolean => tokens[before]?.text === sign && tokens[before]?.end === from;
    if (touches(".")) [from, before] = [from - 1, before - 1];
    if (touches("-") || touches("+")) {
      const previous = tokens[before - 1]?.text;
      if (/^\d[\d.]*e$/i.test(previous ?? "")) return [];
      if (touches("-") && !endsExpression(previous)) from--;
    }
    return { from, to: end };
  });
}

function colorsIn(tokens: Token[], required: Map<string, string>): ColorSpan[] {
  const purposes = purposesOfStrings(tokens);
  return tokens.flatMap((token, at) => {
    const [value = "", purpose] = [stringValue(token.text), purposes.get(token)];
    // A word such as "gold" is a colour only where one is expected.
    if (isHexColor(value) || (purpose && takesColor(purpose) && isColor(value)))
      return { from: token.start, to: token.end, color: value };
    if (tokens[at + 1]?.text !== "." || tokens[at - 1]?.text === ".") return [];
    let [path, last] = [token.text, at];
    while (tokens[last + 1]?.text === ".") path += `.${tokens[(last += 2)]?.text}`;
    const color = tokens[last + 1]?.text === "=" ? undefined : required.get(path);
    return color ? { from: token.start, to: tokens[last]?.end ?? token.end, color } : [];
  });
}

function findLiterals(state: EditorState): { numbers: Span[]; colors: ColorSpan[] } {
  const code = state.doc.length > MAX_SCANNED ? "" : state.doc.toString();
  const tokens = tokenizeWithoutComments(code);
  return { numbers: numbersIn(tokens), colors: colorsIn(tokens, requiredColors(code, state.facet(packFiles)())) };
}

/** A library's colours may have changed while its own file was shown. */
export const otherFilesChanged = StateEffect.define<null>();

export const literals = StateField.define({
  create: findLiterals,
  update: (found, { docChanged, effects, state }) =>
    docChanged || effects.some((effect) => effect.is(otherFilesChanged)) ? findLiterals(state) : found,
});
