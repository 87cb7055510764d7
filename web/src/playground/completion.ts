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
import { choicesOf, fieldsTakenBy, type Member, signatureOf } from "./api";
import { contextAfter, type CursorContext, KEYWORDS } from "./scope";

/** Only so many characters before the cursor are read, so that a huge file stays quick. */
const MAX_LOOKBACK = 200_000;

function contextAt(state: EditorState, at: number): CursorContext {
  return contextAfter(state.sliceDoc(Math.max(at - MAX_LOOKBACK, 0), at));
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

function optionsAt(cursor: CursorContext): Completion[] {
  if (cursor.is === "comment") return [];
  if (cursor.is === "string") return choicesOf(cursor.type).map((label) => ({ label }));
  const members = cursor.members.map((member) => ({
    label: member.name,
    info: member.doc ? () => describe(member) : undefined,
    apply: cursor.is === "key" ? applyKey(member) : undefined,
  }));
  return cursor.is === "value" ? [...members, ...KEYWORDS.map((label) => ({ label }))] : members;
}

function complete(context: CompletionContext): CompletionResult | null {
  const { from, text } = context.matchBefore(/\w*/) ?? { from: context.pos, text: "" };
  const isTriggered = context.explicit || text !== "" || context.matchBefore(/[.:"]/) !== null;
  if (!isTriggered || /^\d/.test(text)) return null;
  const options = optionsAt(contextAt(context.state, from));
  // Enter after a whole word, such as `end`, is for a new line.
  const isWhole = !context.explicit && options.some(({ label, apply }) => label === text && !apply);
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
  autocompletion({ override: [complete], icons: false }),
  hoverTooltip(hoverText, { hideOnChange: true }),
];
