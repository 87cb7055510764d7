// Wraps one WebAssembly instance of the engine. src/web/app.rs has the other side of each message.
import { decompress } from "brotli/decompress";
import create, { type FileSystem, type Instance } from "hotbrick-engine";
import { readEmbedded } from "./embedded";
import type { EngineRequest } from "./requests";

/** Positions in these messages are in the canvas's own pixels. */
export type EngineMessage =
  | { do: "down"; key: string; text: string; repeat: boolean; ctrl: boolean; shift: boolean }
  | { do: "up"; key: string }
  | { do: "point" | "scroll"; x: number; y: number }
  | { do: "compose" | "tell"; text: string }
  | { do: "focus"; has: boolean }
  | { do: "button"; pad: number; key: string; down: boolean }
  | { do: "lean"; pad: number; axis: number; amount: number }
  | { do: "unplug"; pad: number }
  | { do: "touch"; id: number; phase: "start" | "move" | "end" | "cancel"; x: number; y: number }
  | { do: "touchButton"; action: string; player: number; down: boolean }
  | { do: "display"; density: number; touch: boolean }
  | { do: "setText"; text: string }
  | { do: "openLevel"; file: string }
  | { do: "limit"; side: number }
  | { do: "hiddenFrame"; seconds: number }
  | { do: "repaint" | "putAway" | "savePainting" | "finish" };

export type Send = (message: EngineMessage) => void;

/** A span is the address and the length of some bytes in the engine's memory. It is valid until the next call. */
export type Span = [number, number];

export interface Problem {
  file: string;
  line: number | null;
  message: string;
  /** This is the nearest line of the user's own files on the error's stack. */
  marker: { file: string; line: number } | null;
  /** These are the locals of the function that failed, such as `count = 3`. */
  locals: string[];
}

/** A batch is one draw call. src/render/passes.rs explains its fields. */
export interface Batch {
  shader: "backdrop" | "paint" | "shrink" | "blur" | "present";
  blend: "alpha" | "add" | "multiply" | null;
  source: number | null;
  clip: [left: number, top: number, width: number, height: number] | null;
  isBricks: boolean;
  quads: [start: number, end: number];
}

export interface Pass {
  size: [width: number, height: number];
  batches: Batch[];
}

export interface Frame {
  /** This identifies the sources that the engine was built from. build.js reads it from the binary. */
  engine: string;
  /** This is false if the quads equal the last frame's. */
  isNew: boolean;
  /** These are all quads but the bricks'. */
  quads: Span;
  bricks: Span;
  /** The last pass draws the canvas, and each other one a texture. */
  passes: Pass[];
  /** These ranges of the bricks' quads differ from the last frame's. */
  brickChanges: [start: number, end: number][];
  atlasSide: number;
  patches: { x: number; y: number; width: number; pixels: Span }[];
  problems: Problem[];
  title: string;
  /** This names the current level's file, and says which of the designer's tools are open. */
  workbench: { level: string | null; painting: boolean; console: boolean; inspector: boolean };
  isFullscreen: boolean;
  holdsMouse: boolean;
  isInPlay: boolean;
  typingAt: [number, number] | null;
  /** The game shows a box whose text a real input should edit. `x` and `y` are its top left corner. */
  textBox: { x: number; y: number; w: number; h: number; text: string; maxLength: number } | null;
  /** The page shows these buttons beside the canvas, so that they cover nothing of the game. */
  touchButtons: { action: string; player: number; label: string }[];
  /** This is a link that the player has asked to pass on. */
  copies: string | null;
  isDone: boolean;
  mayRewind: boolean;
  offersRecording: boolean;
  /** This is the code of the language in use. `labels` names the bar's buttons in it. */
  language: string;
  labels: string[];
  /** The colours are red, green, blue and alpha, from 0 to 255. */
  theme: Record<"panel" | "text" | "dim" | "accent" | "edge", number[]> & { radius: number };
}

export function press(key: string, text = ""): EngineMessage {
  return { do: "down", key, text, repeat: false, ctrl: false, shift: false };
}

export function compileEngine(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(decompress(readEmbedded("engine").bytes) as Uint8Array<ArrayBuffer>);
}

export class Engine {
  private constructor(
    private readonly instance: Instance,
    private readonly errorLines: string[],
  ) {}

  static async start(
    module: WebAssembly.Module,
    handleRequest: (request: EngineRequest) => unknown,
    print = (line: string) => console.log(line),
  ): Promise<Engine> {
    const errorLines: string[] = [];
    const instance = await new Promise<Instance>((resolve, reject) => {
      create({
        answer: (request) => JSON.stringify(handleRequest(JSON.parse(request) as EngineRequest) ?? null),
        print,
        printErr(line) {
          console.warn(line);
          if (errorLines.length < 20) errorLines.push(line);
        },
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(module, imports).then(done, reject);
          return {};
        },
      }).then(resolve, reject);
    });
    return new Engine(instance, errorLines);
  }

  /** The file system exists only in this instance's memory. */
  get files(): FileSystem {
    return this.instance.FS;
  }

  /** Runs a command line. After `play`, each call of `frame` advances the game. */
  command(args: string[]): void {
    if (this.instance.callMain(args) !== 0) throw new Error(this.errorLines.join("\n"));
  }

  send(message: EngineMessage): void {
    this.call(message);
  }

  /** Advances and paints the game. Returns null if the command has already run to its end. */
  frame(seconds: number, width: number, height: number): Frame | null {
    return this.call({ do: "frame", seconds, width, height }) as Frame | null;
  }

  /** Returns at least `frames` pairs of left and right samples. Asking for none drops the pending effects. */
  sound(frames: number): Float32Array {
    return new Float32Array(this.bytes(this.call({ do: "sound", frames }) as Span).slice().buffer);
  }

  /** Returns the recording of all games so far, which is empty before the first one. */
  recording(): Uint8Array<ArrayBuffer> {
    return this.bytes(this.call({ do: "recording" }) as Span).slice();
  }

  bytes([start, length]: Span): Uint8Array<ArrayBuffer> {
    return this.instance.HEAPU8.subarray(start, start + length);
  }

  private call(message: object): unknown {
    const pointer = this.instance.stringToNewUTF8(JSON.stringify(message));
    const answer = this.instance._hotbrick_call(pointer);
    this.instance._free(pointer);
    return JSON.parse(this.instance.UTF8ToString(answer));
  }
}
