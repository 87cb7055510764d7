declare module "*.glsl" {
  const source: string;
  export default source;
}

declare module "*.html" {
  const source: string;
  export default source;
}

/** This is Emscripten's module, with the members that dev/web.sh exports. */
declare module "hotbrick-engine" {
  export interface FileSystem {
    cwd(): string;
    chdir(path: string): void;
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array | string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    readdir(path: string): string[];
    unlink(path: string): void;
    symlink(target: string, path: string): void;
    stat(path: string): { mode: number };
    analyzePath(path: string): { exists: boolean };
    isDir(mode: number): boolean;
  }

  export interface Instance {
    FS: FileSystem;
    HEAPU8: Uint8Array<ArrayBuffer>;
    callMain(args: string[]): number;
    UTF8ToString(pointer: number): string;
    stringToNewUTF8(text: string): number;
    _hotbrick_call(message: number): number;
    _free(pointer: number): void;
  }

  export default function create(options: {
    answer(question: string): string;
    print(line: string): void;
    printErr(line: string): void;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Instance>;
}
