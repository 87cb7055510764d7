// Opens the address of a page that has `#run` in Chromium, and prints the milliseconds that the run took.
import { close, newContext } from "./tests/browsers/chromium.js";

const page = await (await newContext({})).newPage();
await page.goto(process.argv[2]);
const measured = await page.waitForFunction(() => performance.getEntriesByName("command")[0]?.duration);
console.log(await measured.jsonValue());
await close();
