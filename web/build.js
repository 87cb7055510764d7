// Wraps the engine that dev/web.sh has compiled in a page for each entry point. `hotbrick export` adds the game.
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";
import { buildSync } from "esbuild";

const BUILT = "../target/web/build/wasm32-unknown-emscripten/web/hotbrick";
const OUT = "../target/web/players";
const PAGES = ["player"];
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
  return buildSync({ ...options, alias, loader, entryPoints: [entry] }).outputFiles[0].text;
}

/** The page shows its progress between two pieces. */
function pieces(bytes) {
  let html = "";
  for (let at = 0; at < bytes.length; at += PIECE) {
    const text = bytes.subarray(at, at + PIECE).toString("base64");
    html += `<script type="text/plain" data-part="engine">${text}</script><script>loading.value++</script>\n`;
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
const engine = pieces(readFileSync(packed));
mkdirSync(OUT, { recursive: true });
for (const name of PAGES) {
  const fills = {
    version,
    style: `<style>${bundle(`src/${name}.css`)}</style>`,
    engine,
    script: `<script type="module">${bundle(`src/${name}.ts`)}</script>`,
  };
  const slot = /<!-- (style|engine|script) -->|\{\{(version)\}\}/g;
  const page = readFileSync("page.html", "utf8").replace(slot, (_, comment, word) => fills[comment ?? word]);
  writeFileSync(`${OUT}/${name}.html`, page);
}
