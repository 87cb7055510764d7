// Wraps the engine that dev/web.sh has compiled in a page for each entry point. `hotbrick export` adds the game.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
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
const engine = pieces(gzipSync(wasm, { level: 9 }));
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
