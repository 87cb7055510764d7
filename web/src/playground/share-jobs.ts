// Gives the game away: as a link, as a pack or as a page.
import { make, reasonOf } from "../dom";
import { download } from "../download";
import type { Bench } from "./bench";
import { choice, inform, showDialog } from "./dialog";
import { linkTo, LONGEST_LINK } from "./link";
import { exportGame, EXTENSIONS, freshEngine, plainZip } from "./packaging";
import { STOCK } from "./starters";

async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
}

export async function shareGame(bench: Bench): Promise<void> {
  const link = await linkTo(bench.work.files);
  if (!link) {
    const limit = `A link holds up to ${LONGEST_LINK.toLocaleString("en")} characters, and your changes need more.`;
    const body = [`${limit} Download the game, and send the file.`];
    if (await showDialog("This game is too large for a link", body, [choice("download", "Download")]))
      await downloadGame(bench);
    return;
  }
  const title = await copy(link).then(
    () => "The link is copied",
    () => "Copy this link",
  );
  const field = make("input", { value: link, readOnly: true, ariaLabel: "Link", onfocus: () => field.select() });
  const onDisk =
    "This playground is a file on your disk, so the link works only here. Put it on a web host to share links.";
  const about = "Your changes are in the link itself. Whoever opens it gets a copy to play and edit.";
  await inform(title, field, about, ...(location.protocol === "file:" ? [onDisk] : []));
}

export async function downloadGame(bench: Bench): Promise<void> {
  const { module, work } = bench;
  const option = (value: string, name: string, about: string) =>
    choice(value, make("b", {}, name), make("small", {}, about));
  const options = make(
    "div",
    { className: "options" },
    option("pack", "A .hotbrick file", "Keeps your work. Open takes it back, and Hotbrick plays it."),
    option("page", "A web page", "One HTML file that plays alone, from disk or any host."),
  );
  const wrapping = await showDialog("Download", [options], []);
  if (wrapping !== "pack" && wrapping !== "page") return;
  const name = work.card.title.slice(0, 80) || "game";
  try {
    const { bytes, changes } = exportGame(await freshEngine(module), work.files, wrapping);
    // A starter that is downloaded becomes a stored game, so that its id is not handed out a second time.
    if (changes.size > 0 || !work.isEdited) bench.change(changes);
    download(`${name}.${EXTENSIONS[wrapping]}`, bytes);
  } catch (error) {
    const body = [
      make("pre", {}, reasonOf(error)),
      "Mend it first, or keep the files as they are. Open takes them back.",
    ];
    const keeps = await showDialog("The game does not load", body, [choice("keep", "Download the files")]);
    if (keeps) download(`${name}.hotbrick`, plainZip(work.files, STOCK));
  }
}
