// Shares the game as a link, or downloads it as a pack or a page.
import { errorMessage, make } from "../dom";
import { download } from "../download";
import { dialogButton, showDialog, showMessage } from "./dialog";
import { linkTo, MAX_LINK_LENGTH } from "./link";
import { exportGame, EXTENSIONS, freshEngine, uncheckedZip } from "./packaging";
import { STOCK } from "./starters";
import type { Workspace } from "./workspace";

/** Copies a link that is still being made, since WebKit opens the clipboard only during the click. */
async function copy(link: Promise<string | undefined>): Promise<void> {
  const text = link.then((it) => (it ? new Blob([it], { type: "text/plain" }) : Promise.reject(new Error("no link"))));
  // The caller reports a missing link, also where there is no clipboard to hear of it.
  text.catch(() => undefined);
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
}

export async function shareGame(workspace: Workspace): Promise<void> {
  const making = linkTo(workspace.project.files);
  const title = copy(making).then(
    () => "The link is copied",
    () => "Copy this link",
  );
  const link = await making;
  if (!link) {
    const limit = `A link holds up to ${MAX_LINK_LENGTH.toLocaleString("en")} characters, and your changes need more.`;
    const body = [`${limit} Download the game, and send the file.`];
    if (await showDialog("This game is too large for a link", body, [dialogButton("download", "Download")]))
      await downloadGame(workspace);
    return;
  }
  const field = make("input", { value: link, readOnly: true, ariaLabel: "Link", onfocus: () => field.select() });
  const onDisk =
    "This playground is a file on your disk, so the link works only here. Put it on a web host to share links.";
  const about = "Your changes are in the link itself. Whoever opens it gets a copy to play and edit.";
  await showMessage(await title, field, about, ...(location.protocol === "file:" ? [onDisk] : []));
}

export async function downloadGame(workspace: Workspace): Promise<void> {
  const { module, project } = workspace;
  const option = (value: string, name: string, about: string) =>
    dialogButton(value, make("b", {}, name), make("small", {}, about));
  const options = make(
    "div",
    { className: "options" },
    option("pack", "A .hotbrick file", "Keeps all your files. Open takes it back, and Hotbrick plays it."),
    option(
      "page",
      "A web page",
      "One HTML file that plays alone, from disk or any host. It holds only the files that the game can use.",
    ),
  );
  const format = await showDialog("Download", [options], []);
  if (format !== "pack" && format !== "page") return;
  const name = project.info.title.slice(0, 80) || "game";
  try {
    const { bytes, changes } = exportGame(await freshEngine(module), project.files, format);
    // A starter that is downloaded becomes a stored game, so that its id is not handed out a second time.
    if (changes.size > 0 || !project.isEdited) workspace.change(changes);
    download(`${name}.${EXTENSIONS[format]}`, bytes);
  } catch (error) {
    const body = [
      make("pre", {}, errorMessage(error)),
      "Mend it first, or keep the files as they are. Open takes them back.",
    ];
    const keeps = await showDialog("The game does not load", body, [dialogButton("keep", "Download the files")]);
    if (keeps) download(`${name}.hotbrick`, uncheckedZip(project.files, STOCK));
  }
}
