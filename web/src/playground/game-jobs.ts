// Goes to another game: a starter, a stored one, a file or a link.
import { make } from "../dom";
import type { Bench } from "./bench";
import { attempt, choice, confirmed, inform, showDialog } from "./dialog";
import { COVER } from "./kinds";
import { isLink, readLink } from "./link";
import { importGame } from "./packaging";
import { type Card, deleteGame, listGames, readGame } from "./shelf";
import { type Starter, starterOf, starters } from "./starters";
import { Work } from "./work";

/** Without `asksAnyway`, it asks only if something would be lost. */
async function mayLeave({ work }: Bench, title: string, asksAnyway: boolean): Promise<boolean> {
  const name = `Your work on ${work.card.title}`;
  if (await work.isAtRisk())
    return confirmed(title, `${name} is not saved, and will be lost. Download it first to keep it.`, "Lose it");
  return !asksAnyway || !work.isEdited || confirmed(title, `${name} stays in this browser, under Games.`, "Go on");
}

async function begin(bench: Bench, work: Work): Promise<void> {
  await bench.take(work);
  bench.takeFocus();
}

function rowOf(card: Card, isOpen: boolean): HTMLElement {
  const time = new Date(card.editedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
  const about = make("small", {}, [isOpen && "open now", card.remark, time].filter(Boolean).join(" · "));
  const remove = async (): Promise<void> => {
    if (!(await confirmed(`Delete ${card.title}?`, `It was last edited on ${time}. This cannot be undone.`, "Delete")))
      return;
    await deleteGame(card.id);
    row.remove();
  };
  const bin = make(
    "button",
    { type: "button", hidden: isOpen, onclick: () => attempt("The game is not deleted", remove) },
    "Delete",
  );
  const row = make("li", {}, choice(isOpen ? "" : card.id, make("b", {}, card.title), about), bin);
  return row;
}

function tileOf({ part, title, files }: Starter): HTMLElement {
  const bytes = files.get(COVER);
  const cover = bytes ? make("img", { src: URL.createObjectURL(new Blob([bytes])), alt: "" }) : make("i");
  if (cover instanceof HTMLImageElement) cover.onload = () => URL.revokeObjectURL(cover.src);
  return choice(part, cover, title);
}

export async function chooseGame(bench: Bench): Promise<void> {
  await bench.work.isAtRisk();
  const rows = (await listGames().catch(() => [])).map((card) => rowOf(card, card.id === bench.work.card.id));
  const own = rows.length > 0 ? [make("h3", {}, "Yours"), make("ul", { className: "shelf" }, ...rows)] : [];
  const tiles = make("div", { className: "starters" }, ...starters().map(tileOf));
  const chosen = await showDialog("Games", [...own, make("h3", {}, "Start from"), tiles], [], "Close");
  const starter = starterOf(chosen);
  if (starter) {
    if (await mayLeave(bench, `Start from ${starter.title}?`, true)) await begin(bench, Work.fromStarter(starter));
  } else if (chosen && (await mayLeave(bench, "Leave this game?", false))) {
    const stored = await readGame(chosen);
    if (!stored) throw new Error("Another tab has deleted it.");
    await begin(bench, Work.stored(stored));
  }
}

export async function openFile(bench: Bench, file: File): Promise<void> {
  const files = await importGame(bench.module, file);
  if (!(await mayLeave(bench, `Open ${file.name}?`, true))) return;
  await begin(bench, Work.fromFile(file.name, files));
}

/** The link leaves the address, which would soon be behind the work. */
export async function followLink(bench: Bench): Promise<boolean> {
  const { hash } = location;
  if (!isLink(hash)) return false;
  history.replaceState(null, "", location.href.slice(0, -hash.length));
  const { starter, changes, isBaseChanged } = await readLink(hash);
  if (!(await mayLeave(bench, "Open this link?", false))) return false;
  await begin(bench, Work.fromLink(starter, changes));
  if (isBaseChanged)
    void inform(
      "This link is from another version",
      `${starter?.title} has changed since it was made, so the game may play differently.`,
    );
  return true;
}
