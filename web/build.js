// Wraps the engine that dev/web.sh has compiled in a page for each entry point. `hotbrick export` adds the game.
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { readApi } from "./read-api.js";

const BUILT = "../target/web/build/wasm32-unknown-emscripten/web/hotbrick";
const OUT = "../target/web/players";
const CHUNK_BYTES = 3 << 16;

function bundle(entry) {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    target: "es2022",
    legalComments: "inline",
  };
  const alias = { "hotbrick-engine": `${BUILT}.js`, shaders: "../target/web/shaders" };
  const loader = { ".glsl": "text", ".html": "text" };
  const define = { DECLARED_API: JSON.stringify(readApi(readFileSync("../types/hotbrick.lua", "utf8"))) };
  return buildSync({ ...options, alias, loader, define, entryPoints: [entry] }).outputFiles[0].text;
}

/** Embeds bytes in chunks of base64. The page advances its progress bar after each chunk. */
function chunks(part, bytes) {
  let html = "";
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    const text = bytes.subarray(at, at + CHUNK_BYTES).toString("base64");
    html += `<script type="text/plain" data-part="${part}">${text}</script><script>loading.value++</script>\n`;
  }
  return html;
}

const wasm = readFileSync(`${BUILT}.wasm`);
const version = /engine-[0-9a-f]{16}/.exec(wasm.toString("latin1"))[0];
// Brotli is a quarter smaller than gzip, but not every browser unpacks it, so the page brings a decoder.
const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
const packed = `${BUILT}.br`;
if (!(statSync(packed, { throwIfNoEntry: false })?.mtimeMs > statSync(`${BUILT}.wasm`).mtimeMs)) {
  writeFileSync(packed, brotliCompressSync(wasm, { params }));
}
const engine = chunks("engine", readFileSync(packed));

/** Returns a page whose slots for the engine and the game are still empty. */
function templateOf(name, entry = name) {
  const fills = {
    version,
    style: `<style>${bundle(`src/${name}.css`)}</style>`,
    script: `<script type="module">${bundle(`src/${entry}.ts`)}</script>`,
  };
  const slot = /<!-- (style|script) -->|\{\{(version)\}\}/g;
  return readFileSync("page.html", "utf8").replace(slot, (_, comment, word) => fills[comment ?? word]);
}

const player = templateOf("player");
// The playground exports a standalone page from this template and its own copy of the engine.
const packedPlayer = chunks("player", brotliCompressSync(player, { params }));
const packedScript = chunks("script", gzipSync(bundle("src/playground.ts"), { level: 9 }));
const pages = {
  player: [player, engine],
  playground: [templateOf("playground", "bootstrap"), engine + packedPlayer + packedScript],
};
mkdirSync(OUT, { recursive: true });
for (const [name, [template, parts]] of Object.entries(pages)) {
  writeFileSync(
    `${OUT}/${name}.html`,
    template.replace("<!-- engine -->", () => parts),
  );
}
