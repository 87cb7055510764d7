// Wraps CodeMirror. Each file keeps its cursor and its undo history while others are shown.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, Transaction } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Problem } from "../engine";
import { completion } from "./completion";
import { hint, showHint } from "./hint";
import { mediaTypeOf } from "./kinds";
import { luaLanguage } from "./lua";

const externalChange = Annotation.define<true>();

const BASICS = [
  lineNumbers(),
  lintGutter(),
  history(),
  drawSelection(),
  highlightActiveLine(),
  highlightSpecialChars(),
  search({ top: true }),
  hint,
  EditorView.lineWrapping,
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": "Code" }),
  keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
];
const FOR_LUA = [luaLanguage, completion, closeBrackets(), bracketMatching(), indentOnInput()];

/** Returns the one range that differs, so that a change keeps the cursor and the scroll position. */
function difference(before: string, after: string): { from: number; to: number; insert: string } {
  let [from, to, end] = [0, before.length, after.length];
  while (from < Math.min(to, end) && before[from] === after[from]) from++;
  while (from < Math.min(to, end) && before[to - 1] === after[end - 1]) [to, end] = [to - 1, end - 1];
  return { from, to, insert: after.slice(from, end) };
}

export class Editor {
  private readonly view: EditorView;
  private readonly hiddenStates = new Map<string, EditorState>();
  private path: string | undefined;

  constructor(
    parent: HTMLElement,
    private readonly onEdit: (path: string, text: string) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  /** Text that has changed elsewhere comes in as an edit. */
  show(path: string, text: string, isUndoable: boolean): void {
    const { view } = this;
    if (path !== this.path) {
      if (this.path !== undefined) this.hiddenStates.set(this.path, view.state);
      view.setState(this.hiddenStates.get(path) ?? this.stateOf(path, text));
      view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head, { y: "center" }) });
      this.path = path;
    }
    const changes = difference(view.state.doc.toString(), text);
    if (changes.from === changes.to && changes.insert === "") return;
    const annotations = [externalChange.of(true), Transaction.addToHistory.of(isUndoable)];
    view.dispatch({ changes, annotations, effects: EditorView.scrollIntoView(changes.from) });
  }

  /** Drops the state of all files, for when another project opens. */
  reset(): void {
    this.hiddenStates.clear();
    this.path = undefined;
  }

  mark(problems: Problem[]): void {
    const diagnostics = problems.map(({ line, message }) => {
      const { from, to, text } = this.lineOf(line);
      return { from: from + Math.max(text.search(/\S/), 0), to, message, severity: "error" as const };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo(line: number | null): void {
    this.view.dispatch({ selection: { anchor: this.lineOf(line).to }, scrollIntoView: true });
  }

  showHint(): void {
    showHint(this.view);
  }

  focus(): void {
    this.view.focus();
  }

  private lineOf(number: number | null) {
    const { doc } = this.view.state;
    return doc.line(Math.min(Math.max(number ?? 1, 1), doc.lines));
  }

  private stateOf(path: string, doc: string): EditorState {
    const report = EditorView.updateListener.of(({ transactions, state }) => {
      const isTyped = transactions.some((it) => it.docChanged && !it.annotation(externalChange));
      if (isTyped) this.onEdit(path, state.doc.toString());
    });
    return EditorState.create({ doc, extensions: [mediaTypeOf(path) === "script" ? FOR_LUA : [], BASICS, report] });
  }
}
