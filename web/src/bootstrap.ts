// Unpacks and runs the playground's script, which is embedded gzipped at half its size.
import { make } from "./dom";
import { readEmbedded } from "./embedded";

const unpacked = new Blob([readEmbedded("script").bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
document.body.append(make("script", { type: "module", text: await new Response(unpacked).text() }));
