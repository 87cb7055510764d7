// One running copy of the engine. src/web/theatre.rs has the other side of each message.
import { decompress } from "brotli/decompress";
import create, { type FileSystem, type Instance } from "hotbrick-engine";
import type { Question } from "./answers";
import { readPart } from "./parts";

/** Places are in the canvas's own pixels. */
export type Signal =
  | { do: "down"; key: string; text: string; repeat: boolean; ctrl: boolean; shift: boolean }
  | { do: "up"; key: string }
  | { do: "point" | "scroll"; x: number; y: number }
  | { do: "compose" | "tell"; text: string }
  | { do: "focus"; has: boolean }
  | { do: "button"; pad: number; key: string; down: boolean }
  | { do: "lean"; pad: number; axis: number; amount: number }
  | { do: "unplug"; pad: number }
  | { do: "limit"; side: number }
  | { do: "repaint" | "putAway" | "savePainting" | "finish" };

export type Send = (signal: Signal) => void;

/** Where some bytes lie in the engine's memory, and how many. They hold until the next call. */
export type Span = [number, number];

export interface Problem {
  file: string;
  line: number | null;
  message: string;
}

export interface Frame {
  /** The state of the sources that it was built from. The build reads it from the binary. */
  engine: string;
  /** Whether its quads differ from the last frame's. */
  isNew: boolean;
  /** All but the bricks', which come before the one at `bricksAt` in a frame that shows them. */
  quads: Span;
  bricks: Span;
  bricksAt: number | null;
  /** The stretches of the bricks' quads that differ from the last frame's. */
  brickChanges: [start: number, end: number][];
  backdropQuads: number;
  atlasSide: number;
  patches: { x: number; y: number; width: number; pixels: Span }[];
  problems: Problem[];
  title: string;
  /** The file of the level in play, and which of the designer's tools are open. */
  workbench: { level: string | null; painting: boolean; console: boolean; inspector: boolean };
  isFullscreen: boolean;
  holdsMouse: boolean;
  isInPlay: boolean;
  typingAt: [number, number] | null;
  isDone: boolean;
}

export function press(key: string, text = ""): Signal {
  return { do: "down", key, text, repeat: false, ctrl: false, shift: false };
}

export function compileEngine(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(decompress(readPart("engine").bytes) as Uint8Array<ArrayBuffer>);
}

export class Engine {
  private constructor(
    private readonly instance: Instance,
    private readonly complaints: string[],
  ) {}

  static async start(
    module: WebAssembly.Module,
    answer: (question: Question) => unknown,
    print = (line: string) => console.log(line),
  ): Promise<Engine> {
    const complaints: string[] = [];
    const instance = await new Promise<Instance>((resolve, reject) => {
      create({
        answer: (question) => JSON.stringify(answer(JSON.parse(question) as Question) ?? null),
        print,
        printErr(line) {
          console.warn(line);
          if (complaints.length < 20) complaints.push(line);
        },
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(module, imports).then(done, reject);
          return {};
        },
      }).then(resolve, reject);
    });
    return new Engine(instance, complaints);
  }

  /** They exist in this copy's memory alone. */
  get files(): FileSystem {
    return this.instance.FS;
  }

  /** Runs a command line, once. After `play`, the game goes on with each `frame`. */
  command(args: string[]): void {
    if (this.instance.callMain(args) !== 0) throw new Error(this.complaints.join("\n"));
  }

  send(signal: Signal): void {
    this.call(signal);
  }

  /** Null once a command has run to its end. */
  frame(seconds: number, width: number, height: number): Frame | null {
    return this.call({ do: "frame", seconds, width, height }) as Frame | null;
  }

  /** At least so many pairs of left and right samples. With none, the effects that are due are dropped. */
  sound(frames: number): Float32Array {
    return new Float32Array(this.bytes(this.call({ do: "sound", frames }) as Span).slice().buffer);
  }

  /** Empty before the first game. */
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
