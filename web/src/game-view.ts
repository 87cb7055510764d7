// The game view runs an engine in an element of the page, with a canvas, sound, input devices and a bar of buttons.
import { AudioOutput } from "./audio";
import { Bar } from "./bar";
import { find } from "./dom";
import { download } from "./download";
import { type Engine, type Frame, press, type Send } from "./engine";
import markup from "./game-view.html";
import { Gamepads } from "./gamepads";
import { Keyboard } from "./keyboard";
import { listenToPointer } from "./pointer";
import { PointerLock } from "./pointer-lock";
import { Screen } from "./screen";
import { TouchButtons } from "./touch-buttons";

/** After a longer stall the game goes on where it was, and does not catch up. */
const MAX_STEP_SECONDS = 0.1;
/** A page that is scrolled out of view or covered is not hidden, but gets no frames, or in Firefox one a second. */
const MAX_FRAME_GAP_SECONDS = 0.8;
const MAX_CANVAS_SIDE = 4096;

export class GameView {
  onFrame: (frame: Frame) => void = () => undefined;
  private readonly canvas: HTMLCanvasElement;
  private readonly keyboard: Keyboard;
  private readonly pointerLock: PointerLock | undefined;
  private readonly touchButtons: TouchButtons;
  private readonly bar: Bar;
  private readonly coarsePointer = matchMedia("(pointer: coarse)");
  private readonly audio = new AudioOutput();
  private gamepads = new Gamepads();
  private screen: Screen;
  private engine: Engine | undefined;
  private hasTools = false;
  private frame: Frame | undefined;
  private lastTime: number | undefined;
  private lastDrawn = 0;
  /** These are the shorter of the last two gaps between frames, and the last one, in milliseconds. */
  private frameGaps = { steady: 0, last: 0 };
  /** This is what the engine was last told of the screen. */
  private display: { density: number; touch: boolean } | undefined;

  /** With `sharesPage`, the game plays on while the keys go to another part of the page. */
  constructor(
    private readonly root: HTMLElement,
    private readonly sharesPage = false,
  ) {
    Object.assign(root, { innerHTML: markup, tabIndex: 0 });
    root.classList.add("game-view");
    this.canvas = find(root, "canvas");
    this.screen = new Screen(this.canvas);
    this.keyboard = new Keyboard(
      root,
      this.send,
      () => this.hasTools,
      () => this.coarsePointer.matches,
    );
    this.touchButtons = new TouchButtons([find(root, ".hand.left"), find(root, ".hand.right")], this.send);
    listenToPointer(this.canvas, this.send, () => this.hasFocus && (this.frame?.isInPlay ?? false));
    if (window !== top && !sharesPage) this.pointerLock = new PointerLock(this.canvas, () => this.pause());
    this.bar = new Bar(root, this.send, () => this.downloadRecording());
    this.listenToPage();
    this.listenToContext();
    requestAnimationFrame(this.step);
  }

  /** Runs an engine whose `play` command has started, in place of any other. */
  show(engine: Engine, hasTools: boolean): void {
    this.stop();
    [this.engine, this.hasTools, this.gamepads] = [engine, hasTools, new Gamepads()];
    this.display = undefined;
    this.screen.resetAtlas();
    this.send({ do: "limit", side: this.screen.maxTextureSide });
    find(this.root, ".failure").hidden = true;
    this.reportFocus(this.hasFocus);
  }

  /** Ends the game, which stores its scores and saved data. */
  stop(): void {
    this.send({ do: "finish" });
    this.engine = undefined;
    this.touchButtons.update([]);
    this.pointerLock?.update(false);
  }

  get hasFocus(): boolean {
    return this.root.contains(document.activeElement);
  }

  focus(): void {
    this.keyboard.focus();
  }

  tap(key: string): void {
    this.send(press(key));
    this.send({ do: "up", key });
  }

  /** A hidden tab gets no animation frames, so a game over the network goes on whenever a message comes. */
  stepIfHidden(): void {
    const time = performance.now();
    const gap = Math.max(time - this.lastDrawn, this.frameGaps.steady);
    const isSeen = !document.hidden && !this.screen.isLost && gap < MAX_FRAME_GAP_SECONDS * 1000;
    const seconds = (time - (this.lastTime ?? 0)) / 1000;
    if (isSeen) return;
    this.lastTime = time;
    this.withEngine((engine) => {
      engine.send({ do: "hiddenFrame", seconds: Math.min(seconds, MAX_STEP_SECONDS) });
      engine.sound(0);
    });
  }

  readonly send: Send = (message) => this.withEngine((engine) => engine.send(message));

  /** Reports a crash of the engine itself. The engine shows the errors of scripts on its own. */
  private withEngine(action: (engine: Engine) => void): void {
    try {
      if (this.engine) action(this.engine);
    } catch (error) {
      this.engine = undefined;
      this.pointerLock?.update(false);
      console.error(error);
      const textContent = `The game has stopped: ${String(error)}. Reload the page to begin again.`;
      Object.assign(find(this.root, ".failure"), { textContent, hidden: false });
    }
  }

  private reportFocus(has: boolean): void {
    this.send({ do: "focus", has: has || (this.sharesPage && !this.hasFocus) });
  }

  /** The game pauses when it loses the focus. Unlike Escape, that does not resume a game that is paused already. */
  private pause(): void {
    this.reportFocus(false);
    this.reportFocus(this.hasFocus && document.hasFocus());
  }

  private downloadRecording(): void {
    this.withEngine((engine) => {
      const bytes = engine.recording();
      if (bytes.length > 0) download(`${this.frame?.title}.hbr`, bytes);
      else engine.send({ do: "tell", text: "There is no game to record yet" });
    });
  }

  private listenToPage(): void {
    const { root, canvas, send } = this;
    for (const type of ["keydown", "pointerup", "pointerdown"]) addEventListener(type, () => this.audio.resume(), true);
    // The focus stays with the game, so that Space does not press the last button again.
    root.addEventListener("mousedown", (event) => event.target instanceof HTMLInputElement || event.preventDefault());
    root.addEventListener("pointerdown", (event) => event.target instanceof HTMLInputElement || this.focus());
    // A phone opens its keyboard only if the focus is set during a click.
    canvas.addEventListener("click", () => this.focus());
    root.addEventListener("focusin", () => this.reportFocus(true));
    addEventListener("focus", () => this.reportFocus(this.hasFocus));
    root.addEventListener("focusout", (event) => {
      if (root.contains(event.relatedTarget as Node | null)) return;
      this.keyboard.releaseAll();
      this.touchButtons.releaseAll();
      // The game still has the page's focus when it is the window that loses it.
      this.reportFocus(false);
    });
    document.addEventListener("visibilitychange", () => {
      this.reportFocus(!document.hidden && this.hasFocus);
      if (document.hidden) send({ do: "putAway" });
    });
    addEventListener("pagehide", (event) => send({ do: event.persisted ? "putAway" : "finish" }));
    document.addEventListener("fullscreenchange", () => {
      if (this.frame && this.frame.isFullscreen !== (document.fullscreenElement === root)) this.tap("f11");
    });
  }

  private listenToContext(): void {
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

  private applyFrame(frame: Frame, density: number): void {
    const { root } = this;
    if (frame.isFullscreen && !this.frame?.isFullscreen && document.fullscreenElement !== root) {
      // The browser refuses fullscreen before the first key press, and the setting then goes off again.
      (async () => root.requestFullscreen())().catch(() => this.frame?.isFullscreen && this.tap("f11"));
    } else if (!frame.isFullscreen && document.fullscreenElement === root) {
      document.exitFullscreen().catch(() => undefined);
    }
    this.frame = frame;
    this.canvas.style.cursor = frame.holdsMouse ? "none" : "";
    this.pointerLock?.update(frame.holdsMouse);
    this.touchButtons.update(frame.touchButtons);
    this.bar.update(frame);
    this.keyboard.update(frame, density);
    if (frame.copies) void this.passOn(frame.copies);
  }

  /** Offers a link to a phone's apps, or else copies it. */
  private async passOn(url: string): Promise<void> {
    try {
      if (this.coarsePointer.matches && "share" in navigator) return await navigator.share({ url });
      await navigator.clipboard.writeText(url);
      this.send({ do: "tell", text: "Copied" });
    } catch (error) {
      // A frame on another site may use neither, and the link is then shown as text that can be selected.
      if (!(error instanceof DOMException && error.name === "AbortError")) prompt(this.frame?.title, url);
    }
  }

  /** Sizes the canvas's pixels to its box, and returns how many of them make a CSS pixel. */
  private fitCanvas(): number {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const longest = Math.min(MAX_CANVAS_SIDE, this.screen.maxCanvasSide);
    const scale = Math.min(devicePixelRatio, longest / Math.max(box.width, box.height));
    const [width, height] = [Math.max(Math.round(box.width * scale), 1), Math.max(Math.round(box.height * scale), 1)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    return scale;
  }

  private reportDisplay(density: number): void {
    const touch = this.coarsePointer.matches;
    if (density === this.display?.density && touch === this.display.touch) return;
    this.display = { density, touch };
    this.send({ do: "display", density, touch });
  }

  private readonly step = (time: number): void => {
    requestAnimationFrame(this.step);
    // The game waits while nobody can see it.
    if (this.screen.isLost) return;
    const seconds = Math.min(Math.max(time - (this.lastTime ?? time), 0) / 1000, MAX_STEP_SECONDS);
    const gap = performance.now() - this.lastDrawn;
    this.frameGaps = { steady: Math.min(gap, this.frameGaps.last), last: gap };
    [this.lastTime, this.lastDrawn] = [time, performance.now()];
    this.withEngine((engine) => {
      const density = this.fitCanvas();
      this.reportDisplay(density);
      this.gamepads.poll((message) => engine.send(message));
      const frame = engine.frame(seconds, this.canvas.width, this.canvas.height);
      if (!frame) return;
      this.screen.draw(engine, frame);
      this.audio.queueSamples(engine, seconds);
      this.applyFrame(frame, density);
      this.onFrame(frame);
      if (frame.isDone) this.stop();
    });
  };
}
