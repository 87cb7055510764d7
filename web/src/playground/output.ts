// Shows the game's errors and printed lines in the panel under it.
import { find, make } from "../dom";
import type { Problem } from "../engine";

const MAX_LINES = 200;
const MAX_LINE_LENGTH = 1000;
const MAX_PROBLEMS = 20;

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
      const place = make("b", {}, `${problem.file}${problem.line ? `:${problem.line}` : ""}: `);
      return make("button", { onclick: () => onPick(problem) }, place, problem.message.slice(0, MAX_LINE_LENGTH));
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
