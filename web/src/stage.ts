// The game's place in a page: its picture, its sound, its devices and a bar of buttons.
import { find } from "./dom";
import { download } from "./download";
import { type Engine, type Frame, press, type Send } from "./engine";
import { Gamepads } from "./gamepads";
import { Keyboard } from "./keyboard";
import { watchPointer } from "./pointer";
import { PointerLock } from "./pointer-lock";
import { Screen } from "./screen";
import { Speaker } from "./speaker";
import markup from "./stage.html";

/** After a longer hold-up the game goes on where it was, rather than catching up. */
const LONGEST_STEP = 0.1;
const LONGEST_SIDE = 4096;

export class Stage {
  onFrame: (frame: Frame) => void = () => undefined;
  private readonly canvas: HTMLCanvasElement;
  private readonly keyboard: Keyboard;
  private readonly pointerLock: PointerLock | undefined;
  private readonly speaker = new Speaker();
  private gamepads = new Gamepads();
  private screen: Screen;
  private engine: Engine | undefined;
  private hasTools = false;
  private frame: Frame | undefined;
  private lastTime: number | undefined;

  /** With `sharesPage`, the game plays on while the keys go to another part of the page. */
  constructor(
    private readonly root: HTMLElement,
    private readonly sharesPage = false,
  ) {
    Object.assign(root, { innerHTML: markup, tabIndex: 0 });
    root.classList.add("stage");
    this.canvas = find(root, "canvas");
    this.screen = new Screen(this.canvas);
    this.keyboard = new Keyboard(root, find(root, "input"), this.send, () => this.hasTools);
    watchPointer(this.canvas, this.send, () => this.hasKeys && (this.frame?.isInPlay ?? false));
    if (window !== top && !sharesPage) this.pointerLock = new PointerLock(this.canvas, () => this.pause());
    this.watchButtons();
    this.watchPage();
    this.watchContext();
    requestAnimationFrame(this.step);
  }

  /** Takes an engine whose `play` has run, in place of any other. */
  show(engine: Engine, hasTools: boolean): void {
    this.stop();
    [this.engine, this.hasTools, this.gamepads] = [engine, hasTools, new Gamepads()];
    this.screen.forgetAtlas();
    this.send({ do: "limit", side: this.screen.maxTextureSide });
    find(this.root, ".failure").hidden = true;
    this.reportFocus(this.hasKeys);
  }

  /** Ends the game, which stores its scores and saved data. */
  stop(): void {
    this.send({ do: "finish" });
    this.engine = undefined;
    this.pointerLock?.update(false);
  }

  get hasKeys(): boolean {
    return this.root.contains(document.activeElement);
  }

  takeFocus(): void {
    this.keyboard.takeFocus();
  }

  tap(key: string): void {
    this.send(press(key));
    this.send({ do: "up", key });
  }

  readonly send: Send = (signal) => this.guard((engine) => engine.send(signal));

  /** A script's mistake is the engine's to show. This is for what stops the engine itself. */
  private guard(work: (engine: Engine) => void): void {
    try {
      if (this.engine) work(this.engine);
    } catch (error) {
      this.engine = undefined;
      this.pointerLock?.update(false);
      console.error(error);
      const textContent = `The game has stopped: ${String(error)}. Reload the page to begin again.`;
      Object.assign(find(this.root, ".failure"), { textContent, hidden: false });
    }
  }

  private reportFocus(has: boolean): void {
    this.send({ do: "focus", has: has || (this.sharesPage && !this.hasKeys) });
  }

  /** The game pauses when it loses the focus. Unlike Escape, that does not resume a game that is paused already. */
  private pause(): void {
    this.reportFocus(false);
    this.reportFocus(this.hasKeys && document.hasFocus());
  }

  private watchButtons(): void {
    for (const button of this.root.querySelectorAll<HTMLElement>("[data-key]")) {
      const key = button.dataset.key ?? "";
      button.onpointerdown = (event) => {
        button.setPointerCapture(event.pointerId);
        if (key !== "f11") this.send(press(key));
      };
      // A touch allows fullscreen only once it ends.
      button.onlostpointercapture = () => (key === "f11" ? this.tap(key) : this.send({ do: "up", key }));
      button.onclick = (event) => event.detail === 0 && this.tap(key);
      button.oncontextmenu = (event) => event.preventDefault();
    }
    find(this.root, "[data-key=f11]").hidden = !document.fullscreenEnabled;
    find(this.root, ".record").onclick = () =>
      this.guard((engine) => {
        const bytes = engine.recording();
        if (bytes.length > 0) download(`${this.frame?.title}.hbr`, bytes);
        else engine.send({ do: "tell", text: "There is no game to record yet" });
      });
  }

  private watchPage(): void {
    const { root, canvas, send } = this;
    for (const type of ["keydown", "pointerup", "pointerdown"]) addEventListener(type, () => this.speaker.wake(), true);
    // The focus stays with the game, so that Space does not press the last button again.
    root.addEventListener("mousedown", (event) => event.preventDefault());
    root.addEventListener("pointerdown", () => this.takeFocus());
    // A phone opens its keyboard only for this.
    canvas.addEventListener("click", () => this.takeFocus());
    root.addEventListener("focusin", () => this.reportFocus(true));
    addEventListener("focus", () => this.reportFocus(this.hasKeys));
    root.addEventListener("focusout", (event) => {
      if (root.contains(event.relatedTarget as Node | null)) return;
      this.keyboard.releaseAll();
      // The game still has the page's focus when it is the window that loses it.
      this.reportFocus(false);
    });
    document.addEventListener("visibilitychange", () => {
      this.reportFocus(!document.hidden && this.hasKeys);
      if (document.hidden) send({ do: "putAway" });
    });
    addEventListener("pagehide", (event) => send({ do: event.persisted ? "putAway" : "finish" }));
    document.addEventListener("fullscreenchange", () => {
      if (this.frame && this.frame.isFullscreen !== (document.fullscreenElement === root)) this.tap("f11");
    });
  }

  private watchContext(): void {
    const { canvas, send } = this;
    const notice = find(this.root, ".context-lost");
    canvas.addEventListener("webglcontextlost", (event) => {
      // The browser restores the context only if this event is cancelled.
      event.preventDefault();
      notice.hidden = false;
      this.pointerLock?.update(false);
      send({ do: "putAway" });
    });
    canvas.addEventListener("webglcontextrestored", () => {
      notice.hidden = true;
      this.screen = new Screen(canvas);
      send({ do: "limit", side: this.screen.maxTextureSide });
      send({ do: "repaint" });
    });
  }

  private grant(frame: Frame): void {
    const { root } = this;
    if (frame.isFullscreen && !this.frame?.isFullscreen && document.fullscreenElement !== root) {
      // Where it is refused, as it is before the first key, the setting goes off again.
      (async () => root.requestFullscreen())().catch(() => this.frame?.isFullscreen && this.tap("f11"));
    } else if (!frame.isFullscreen && document.fullscreenElement === root) {
      document.exitFullscreen().catch(() => undefined);
    }
    this.frame = frame;
    this.canvas.style.cursor = frame.holdsMouse ? "none" : "";
    this.pointerLock?.update(frame.holdsMouse);
    // A game without a paddle for the finger to steer gets keys.
    find(root, ".arrows").hidden = !frame.isInPlay || frame.holdsMouse;
    this.keyboard.follow(frame);
  }

  private fitCanvas(): void {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const longest = Math.min(LONGEST_SIDE, this.screen.maxCanvasSide);
    const scale = Math.min(devicePixelRatio, longest / Math.max(box.width, box.height));
    const [width, height] = [Math.max(Math.round(box.width * scale), 1), Math.max(Math.round(box.height * scale), 1)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  }

  private readonly step = (time: number): void => {
    requestAnimationFrame(this.step);
    const seconds = Math.min((time - (this.lastTime ?? time)) / 1000, LONGEST_STEP);
    this.lastTime = time;
    // The game waits while nobody can see it.
    if (this.screen.isLost) return;
    this.guard((engine) => {
      this.fitCanvas();
      this.gamepads.poll((signal) => engine.send(signal));
      const frame = engine.frame(seconds, this.canvas.width, this.canvas.height);
      if (!frame) return;
      this.screen.draw(engine, frame);
      this.speaker.feed(engine, seconds);
      this.grant(frame);
      this.onFrame(frame);
      if (frame.isDone) this.stop();
    });
  };
}
