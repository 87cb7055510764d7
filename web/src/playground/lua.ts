// Highlights and indents Lua. The classes have their colours in editor.css.
import { type IndentContext, indentService, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { tagHighlighter, tags } from "@lezer/highlight";
import { GLOBALS } from "./api";
import { MAX_SCANNED, unfinishedToken } from "./lua-tokens";

const GLOBAL_NAMES = new Set(GLOBALS.map(({ name }) => name));

const withApi = StreamLanguage.define({
  ...lua,
  languageData: {
    ...lua.languageData,
    commentTokens: { line: "--" },
    indentOnInput: /^\s*(?:end|until|else|\)|\}|\]=*\])$/,
  },
  token(stream, state) {
    const style = lua.token(stream, state);
    if (style !== "variable") return style;
    if (stream.match(/^\s*=(?!=)/, false)) return "property";
    return GLOBAL_NAMES.has(stream.current().split(".")[0] ?? "") ? "builtin" : style;
  },
});

const classes = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.string, class: "string" },
  { tag: tags.number, class: "number" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.propertyName, class: "property" },
  { tag: tags.standard(tags.variableName), class: "builtin" },
]);

/** In a long string, such as a map, a row lines up with the other rows, and the closing brackets with the opening line. */
function indentInLongString(context: IndentContext, at: number): number | undefined {
  const { doc } = context.state;
  const start = Math.max(at - MAX_SCANNED, 0);
  const token = unfinishedToken(doc.sliceString(start, at));
  if (!token || !/^(--)?\[=*\[/.test(token.text)) return undefined;
  const [opening, line] = [doc.lineAt(start + token.start), doc.lineAt(at)];
  const indentOf = (text: string): number => context.countColumn(text, text.search(/\S|$/));
  const closing = /^\s*\]=*\]/;
  if (closing.test(context.textAfterPos(at))) return indentOf(opening.text);
  if (line.number > opening.number) return indentOf(line.text);
  const next = line.number < doc.lines && at === line.to ? doc.line(line.number + 1).text : "";
  const hasRow = !closing.test(next) && indentOf(next) > indentOf(opening.text);
  return hasRow ? indentOf(next) : indentOf(opening.text) + context.unit;
}

export const luaLanguage = [indentService.of(indentInLongString), withApi, syntaxHighlighting(classes)];
