// Provides the editor's completion and hover text.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { make } from "../dom";
import { fieldsTakenBy, type Member, signatureOf } from "./api";
import { MAX_SCANNED } from "./lua-tokens";
import { choicesFor, packFiles, requiredColors } from "./pack-names";
import { contextAfter, type CursorContext, KEYWORDS } from "./scope";

function contextAt(state: EditorState, at: number): CursorContext {
  return contextAfter(state.sliceDoc(Math.max(at - MAX_SCANNED, 0), at));
}

function describe(member: Member): HTMLElement {
  const prose = member.doc.split("`").map((text, at) => (at % 2 ? make("code", {}, text) : text));
  const fields = fieldsTakenBy(member).map(({ name }) => name);
  const list = fields.length > 0 ? [make("p", { className: "fields" }, `Fields: ${fields.join(", ")}`)] : [];
  return make("div", { className: "help" }, make("code", {}, signatureOf(member)), make("p", {}, ...prose), ...list);
}

/** A handler comes with its parameters and its `end`, and leaves the cursor between them. */
function applyKey({ name, params }: Member): Completion["apply"] {
  const head = params ? `${name} = function(${params.map((param) => param.name).join(", ")})` : `${name} = `;
  return (view, _, from, to) => {
    const line = view.state.doc.lineAt(from);
    const indent = /^\s*/.exec(line.text)?.[0] ?? "";
    const hasValue = /^\s*=/.test(view.state.sliceDoc(to, line.to));
    const [before, after] = hasValue ? [name, ""] : params ? [`${head}\n${indent}  `, `\n${indent}end,`] : [head, ""];
    const changes = { from, to, insert: before + after };
    view.dispatch({ changes, selection: { anchor: from + before.length }, userEvent: "input.complete" });
  };
}

/** A colour's option shows it in a swatch. */
interface Option extends Completion {
  color?: string;
}

function swatchOf({ color }: Option): HTMLElement | null {
  if (!color) return null;
  const swatch = make("span", { className: "swatch" });
  swatch.style.setProperty("--color", color);
  return swatch;
}

/** A choice also replaces the rest of the name that the cursor is in. */
function applyChoice(view: EditorView, { label }: Completion, from: number, to: number): void {
  const rest = /^[\p{L}\p{N}_./#-]*/u.exec(view.state.sliceDoc(to, view.state.doc.lineAt(to).to))?.[0] ?? "";
  const insert = label.replace(/["'\\]/g, "\\$&");
  const changes = { from, to: to + rest.length, insert };
  view.dispatch({ changes, selection: { anchor: from + insert.length }, userEvent: "input.complete" });
}

function completeString({ state, pos, explicit }: CompletionContext, typed: string, expected?: Member) {
  const choices = choicesFor(expected, state.facet(packFiles)());
  // An asset may be named without its extension.
  const isWhole = choices.some(({ name }) => name === typed || name.replace(/\.\w+$/, "") === typed);
  if (typed.startsWith("#") || (isWhole && !explicit)) return null;
  const options = choices.map(({ name, color }): Option => ({ label: name, color, apply: applyChoice }));
  return { from: pos - typed.length, options };
}

/** Returns the next names after an expression such as `palette.sky.`. */
function paletteOptions(state: EditorState, at: number): Option[] {
  const [table] = /[\w.]*$/.exec(state.sliceDoc(Math.max(at - 200, 0), at)) ?? [""];
  const options = new Map<string, Option>();
  for (const [path, color] of requiredColors(state.sliceDoc(0, MAX_SCANNED), state.facet(packFiles)())) {
    const [label, inner] = table && path.startsWith(table) ? path.slice(table.length).split(".") : [];
    if (label) options.set(label, { label, color: inner ? undefined : color });
  }
  return [...options.values()];
}

function complete(context: CompletionContext): CompletionResult | null {
  const { state, explicit } = context;
  const { from, text } = context.matchBefore(/\w*/) ?? { from: context.pos, text: "" };
  const cursor = contextAt(state, from);
  if (cursor.is === "free text") return null;
  if (cursor.is === "string") return completeString(context, cursor.typed + text, cursor.expected);
  const followsDot = cursor.is === "member" && context.matchBefore(/[.:]/) !== null;
  if (!(explicit || text !== "" || followsDot) || /^\d/.test(text)) return null;
  const options = cursor.members.map((member): Option => ({
    label: member.name,
    info: member.doc ? () => describe(member) : undefined,
    apply: cursor.is === "key" ? applyKey(member) : undefined,
  }));
  if (cursor.is === "member") options.push(...paletteOptions(state, from));
  if (cursor.is === "value") options.push(...KEYWORDS.map((label) => ({ label })));
  if (cursor.is === "value" && text === "") {
    const choices = choicesFor(cursor.expected, state.facet(packFiles)());
    options.push(...choices.map(({ name, color }) => ({ label: JSON.stringify(name), color, boost: 1 })));
  }
  // Enter after a whole word, such as `end`, is for a new line.
  const isWhole = !explicit && options.some(({ label, apply }) => label === text && !apply);
  return isWhole ? null : { from, options };
}

function hoverText({ state }: EditorView, at: number): Tooltip | null {
  const word = state.wordAt(at);
  if (!word) return null;
  const cursor = contextAt(state, word.from);
  const name = state.sliceDoc(word.from, word.to);
  const member = "members" in cursor ? cursor.members.find((member) => member.name === name) : undefined;
  return member?.doc ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: describe(member) }) } : null;
}

export const completion = [
  autocompletion({
    override: [complete],
    icons: false,
    maxRenderedOptions: 200,
    addToOptions: [{ render: swatchOf, position: 20 }],
  }),
  hoverTooltip(hoverText, { hideOnChange: true }),
];
