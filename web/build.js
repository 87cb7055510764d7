// Wraps the engine that dev/web.sh has compiled in a page for each entry point. `hotbrick export` adds the game.
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { readApi } from "./read-api.js";

const BUILT = "../target/web/build/wasm32-unknown-emscripten/web/hotbrick";
const OUT = "../target/web/players";
const PIECE = 3 << 16;

function bundle(entry) {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    target: "es2022",
    legalComments: "inline",
  };
  const alias = { "hotbrick-engine": `${BUILT}.js` };
  const loader = { ".glsl": "text", ".html": "text" };
  const define = { DECLARED_API: JSON.stringify(readApi(readFileSync("../types/hotbrick.lua", "utf8"))) };
  return buildSync({ ...options, alias, loader, define, entryPoints: [entry] }).outputFiles[0].text;
}

/** The page shows its progress between two pieces. */
function pieces(part, bytes) {
  let html = "";
  for (let at = 0; at < bytes.length; at += PIECE) {
    const text = bytes.subarray(at, at + PIECE).toString("base64");
    html += `<script type="text/plain" data-part="${part}">${text}</script><script>loading.value++</script>\n`;
  }
  return html;
}

const wasm = readFileSync(`${BUILT}.wasm`);
const version = /engine-[0-9a-f]{16}/.exec(wasm.toString("latin1"))[0];
// A quarter smaller than gzip, which is all that every browser can unpack by itself.
const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
const packed = `${BUILT}.br`;
if (!(statSync(packed, { throwIfNoEntry: false })?.mtimeMs > statSync(`${BUILT}.wasm`).mtimeMs)) {
  writeFileSync(packed, brotliCompressSync(wasm, { params }));
}
const engine = pieces("engine", readFileSync(packed));

/** A page with its slots for the engine and the game still open. */
function shellOf(name, entry = name) {
  const fills = {
    version,
    style: `<style>${bundle(`src/${name}.css`)}</style>`,
    script: `<script type="module">${bundle(`src/${entry}.ts`)}</script>`,
  };
  const slot = /<!-- (style|script) -->|\{\{(version)\}\}/g;
  return readFileSync("page.html", "utf8").replace(slot, (_, comment, word) => fills[comment ?? word]);
}

const player = shellOf("player");
// The playground makes a page that plays alone from this shell and its own copy of the engine.
const packedPlayer = pieces("player", brotliCompressSync(player, { params }));
const packedScript = pieces("script", gzipSync(bundle("src/playground.ts"), { level: 9 }));
const pages = {
  player: [player, engine],
  playground: [shellOf("playground", "unpacker"), engine + packedPlayer + packedScript],
};
mkdirSync(OUT, { recursive: true });
for (const [name, [shell, parts]] of Object.entries(pages)) {
  writeFileSync(
    `${OUT}/${name}.html`,
    shell.replace("<!-- engine -->", () => parts),
  );
}
