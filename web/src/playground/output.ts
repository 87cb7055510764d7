// Shows the game's errors and printed lines in the panel under it.
import { find, make } from "../dom";
import type { Problem } from "../engine";

const MAX_LINES = 200;
const MAX_LINE_LENGTH = 1000;
const MAX_PROBLEMS = 20;

export function placeOf({ file, line }: Pick<Problem, "file" | "line">): string {
  return line ? `${file}:${line}` : file;
}

/** Returns the visitor's own line that led to an error in a stock script. */
export function callerOf(problem: Problem): Problem["marker"] {
  return problem.marker && placeOf(problem.marker) !== placeOf(problem) ? problem.marker : null;
}

export class Output {
  private lines: string[] = [];
  private isStale = false;

  constructor(private readonly root: HTMLElement) {}

  /** A script may print thousands of lines in a frame, so they are shown once after it. */
  print(line: string): void {
    if (this.lines.push(line.slice(0, MAX_LINE_LENGTH)) > MAX_LINES) this.lines.shift();
    if (!this.isStale) queueMicrotask(() => this.showLines());
    this.isStale = true;
  }

  clear(): void {
    this.lines = [];
    this.showLines();
  }

  showProblems(problems: Problem[], onPick: (problem: Problem) => void): void {
    const buttons = problems.slice(0, MAX_PROBLEMS).map((problem) => {
      const [place, caller] = [make("b", {}, `${placeOf(problem)}: `), callerOf(problem)];
      const button = make(
        "button",
        { onclick: () => onPick(problem) },
        place,
        problem.message.slice(0, MAX_LINE_LENGTH),
      );
      if (caller) button.append(make("div", {}, "called from ", make("b", {}, placeOf(caller))));
      const locals = problem.locals.map((local) => make("code", {}, local.slice(0, MAX_LINE_LENGTH)));
      if (locals.length > 0) button.append(make("div", { className: "locals" }, ...locals));
      return button;
    });
    find(this.root, "#problems").replaceChildren(...buttons);
  }

  private showLines(): void {
    const log = find(this.root, "#log");
    const wasAtEnd = log.scrollTop + log.clientHeight >= log.scrollHeight - 4;
    log.textContent = this.lines.join("\n");
    if (wasAtEnd) log.scrollTop = log.scrollHeight;
    this.isStale = false;
  }
}
