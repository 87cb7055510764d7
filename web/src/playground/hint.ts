// Points a newcomer at the number that a level invites them to change.
import { StateEffect, StateField } from "@codemirror/state";
import { type EditorView, showTooltip, type Tooltip } from "@codemirror/view";
import { make } from "../dom";

const INVITED = /\d+(?= -- Change this number)/;
const TEXT = "Type another number, such as 30, and watch the game.";
const pointAt = StateEffect.define<Tooltip>();

/** It stays until the first edit. */
export const hint = StateField.define<Tooltip | null>({
  create: () => null,
  update: (shown, { docChanged, effects }) =>
    docChanged ? null : (effects.find((it) => it.is(pointAt))?.value ?? shown),
  provide: (field) => showTooltip.from(field),
});

export function showHint(view: EditorView): void {
  const found = INVITED.exec(view.state.doc.toString());
  if (!found) return;
  const create = () => ({ dom: make("div", { className: "hint", role: "note" }, TEXT) });
  view.dispatch({
    selection: { anchor: found.index, head: found.index + found[0].length },
    effects: pointAt.of({ pos: found.index + 1, arrow: true, create }),
  });
}
