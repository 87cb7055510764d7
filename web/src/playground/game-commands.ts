// Switches to another project: a starter, a stored one, a file or a link.
import { make } from "../dom";
import { askOnTop, askToConfirm, dialogButton, reportErrors, showDialog, showMessage } from "./dialog";
import { COVER } from "./kinds";
import { deleteProject, listProjects, type ProjectInfo, readProject } from "./library";
import { isLink, readLink } from "./link";
import { importGame } from "./packaging";
import { Project } from "./project";
import { type Starter, starterOf, starters } from "./starters";
import type { Workspace } from "./workspace";

/** Without `alwaysAsk`, this asks only if something would be lost. */
async function confirmLeaving({ project }: Workspace, title: string, alwaysAsk: boolean): Promise<boolean> {
  const name = `Your work on ${project.info.title}`;
  if (await project.hasUnsavedChanges())
    return askToConfirm(title, `${name} is not saved, and will be lost. Download it first to keep it.`, "Lose it");
  return !alwaysAsk || !project.isEdited || askToConfirm(title, `${name} stays in this browser, under Games.`, "Go on");
}

async function switchTo(workspace: Workspace, project: Project): Promise<void> {
  await workspace.setProject(project);
  workspace.focus();
}

function rowOf(info: ProjectInfo, isOpen: boolean): HTMLElement {
  const time = new Date(info.editedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
  const about = make("small", {}, [isOpen && "open now", info.remark, time].filter(Boolean).join(" · "));
  const remove = async (): Promise<void> => {
    if (!(await askOnTop(`Delete ${info.title}?`, `It was last edited on ${time}. This cannot be undone.`, "Delete")))
      return;
    await deleteProject(info.id);
    row.remove();
  };
  const deleteButton = make(
    "button",
    { type: "button", hidden: isOpen, onclick: () => reportErrors("The game is not deleted", remove) },
    "Delete",
  );
  const row = make("li", {}, dialogButton(isOpen ? "" : info.id, make("b", {}, info.title), about), deleteButton);
  return row;
}

function tileOf({ part, title, files }: Starter): HTMLElement {
  const bytes = files.get(COVER);
  const cover = bytes ? make("img", { src: URL.createObjectURL(new Blob([bytes])), alt: "" }) : make("i");
  if (cover instanceof HTMLImageElement) cover.onload = () => URL.revokeObjectURL(cover.src);
  return dialogButton(part, cover, title);
}

export async function chooseGame(workspace: Workspace): Promise<void> {
  await workspace.project.hasUnsavedChanges();
  const rows = (await listProjects().catch(() => [])).map((info) => rowOf(info, info.id === workspace.project.info.id));
  const own = rows.length > 0 ? [make("h3", {}, "Yours"), make("ul", { className: "library" }, ...rows)] : [];
  const tiles = make("div", { className: "starters" }, ...starters().map(tileOf));
  const chosen = await showDialog("Games", [...own, make("h3", {}, "Start from"), tiles], [], "Close");
  const starter = starterOf(chosen);
  if (starter) {
    if (await confirmLeaving(workspace, `Start from ${starter.title}?`, true))
      await switchTo(workspace, Project.fromStarter(starter));
  } else if (chosen && (await confirmLeaving(workspace, "Leave this game?", false))) {
    const stored = await readProject(chosen);
    if (!stored) throw new Error("Another tab has deleted it.");
    await switchTo(workspace, Project.stored(stored));
  }
}

export async function openFile(workspace: Workspace, file: File): Promise<void> {
  const files = await importGame(workspace.module, file);
  if (!(await confirmLeaving(workspace, `Open ${file.name}?`, true))) return;
  await switchTo(workspace, Project.fromFile(file.name, files));
}

/** Removes the link from the address bar, since the first edit would make it stale. */
export async function followLink(workspace: Workspace): Promise<boolean> {
  const { hash } = location;
  if (!isLink(hash)) return false;
  history.replaceState(null, "", location.href.slice(0, -hash.length));
  const { starter, changes, isBaseChanged } = await readLink(hash);
  if (!(await confirmLeaving(workspace, "Open this link?", false))) return false;
  await switchTo(workspace, Project.fromLink(starter, changes));
  if (isBaseChanged)
    void showMessage(
      "This link is from another version",
      `${starter?.title} has changed since it was made, so the game may play differently.`,
    );
  return true;
}
