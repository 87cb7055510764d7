// Runs a script that lies in the page gzipped, which halves the playground's.
import { make } from "./dom";
import { readPart } from "./parts";

const unpacked = new Blob([readPart("script").bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
document.body.append(make("script", { type: "module", text: await new Response(unpacked).text() }));
