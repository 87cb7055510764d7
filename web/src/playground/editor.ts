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
  tooltips,
} from "@codemirror/view";
import { completion } from "./completion";
import type { Files } from "./files";
import { hint, showHint } from "./hint";
import { mediaTypeOf } from "./kinds";
import { literals, otherFilesChanged } from "./literals";
import { liveChange } from "./live-edit";
import { luaLanguage } from "./lua";
import { numberDrag } from "./number-drag";
import { packFiles } from "./pack-names";
import { swatches } from "./swatches";

export interface Mark {
  line: number | null;
  message: string;
}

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
  tooltips({ tooltipSpace: () => ({ top: 6, left: 6, right: innerWidth - 6, bottom: innerHeight - 6 }) }),
  EditorView.lineWrapping,
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": "Code" }),
  keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
];
const FOR_LUA = [
  luaLanguage,
  completion,
  closeBrackets(),
  bracketMatching(),
  indentOnInput(),
  literals,
  numberDrag,
  swatches,
];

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

  /** An edit is live if it comes from a drag, which the game should follow without waiting for a pause. */
  constructor(
    parent: HTMLElement,
    private readonly files: () => Files,
    private readonly onEdit: (path: string, text: string, isLive: boolean) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  /** Text that has changed elsewhere comes in as an edit. */
  show(path: string, text: string, isUndoable: boolean): void {
    const { view } = this;
    if (path !== this.path) {
      if (this.path !== undefined) this.hiddenStates.set(this.path, view.state);
      view.setState(this.hiddenStates.get(path) ?? this.stateOf(path, text));
      const scroll = EditorView.scrollIntoView(view.state.selection.main.head, { y: "center" });
      view.dispatch({ effects: [scroll, otherFilesChanged.of(null)] });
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

  mark(marks: Mark[]): void {
    const diagnostics = marks.map(({ line, message }) => {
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
      const isLive = transactions.some((it) => it.annotation(liveChange));
      if (isTyped) this.onEdit(path, state.doc.toString(), isLive);
    });
    const language = mediaTypeOf(path) === "script" ? FOR_LUA : [];
    return EditorState.create({ doc, extensions: [language, BASICS, packFiles.of(this.files), report] });
  }
}
