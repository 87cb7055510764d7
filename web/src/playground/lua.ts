// Highlights Lua. The classes have their colours in editor.css.
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { tagHighlighter, tags } from "@lezer/highlight";
import { GLOBALS } from "./api";

const GLOBAL_NAMES = new Set(GLOBALS.map(({ name }) => name));

const withApi = StreamLanguage.define({
  ...lua,
  languageData: { ...lua.languageData, commentTokens: { line: "--" } },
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

export const luaLanguage = [withApi, syntaxHighlighting(classes)];
