// Shows modal dialogs, and waits for their answers.
import { errorMessage, make } from "../dom";

type Content = Node | string;

/** Creates a button that closes its dialog with a value. */
export function dialogButton(value: string, ...content: Content[]): HTMLButtonElement {
  return make("button", { value }, ...content);
}

/** This has the answers to come from the dialog that is open and from those that wait for it, by their text. */
const pending = new Map<string, Promise<string>>();

/** Resolves once no dialog is open or waiting. */
export async function dialogsClosed(): Promise<void> {
  while (pending.size > 0) await Promise.all(pending.values());
}

function build(title: string, body: Content[], buttons: HTMLButtonElement[], cancelLabel: string): HTMLDialogElement {
  const paragraphs = body.map((content) => (typeof content === "string" ? make("p", {}, content) : content));
  const cancel = make("button", { type: "button", onclick: () => dialog.close("") }, cancelLabel);
  buttons[0]?.classList.add("primary");
  const form = make(
    "form",
    { method: "dialog" },
    make("h2", {}, title),
    ...paragraphs,
    make("footer", {}, ...buttons, cancel),
  );
  const dialog = make("dialog", { ariaLabel: title }, form);
  return dialog;
}

function show(dialog: HTMLDialogElement): Promise<string> {
  document.body.appendChild(dialog).showModal();
  // A window that lacks the focus just then tells the field of none.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

/**
 * Returns the value of the button that was pressed, or "" if the visitor backed out. Dialogs take turns, and one that
 * repeats another, as after a double click, is not shown.
 */
export async function showDialog(
  title: string,
  body: Content[],
  buttons: HTMLButtonElement[],
  cancelLabel = "Cancel",
): Promise<string> {
  const key = JSON.stringify([title, body.filter((content) => typeof content === "string")]);
  if (pending.has(key)) return "";
  const dialog = build(title, body, buttons, cancelLabel);
  const turn = pending.size > 0 ? Promise.all(pending.values()).then(() => show(dialog)) : show(dialog);
  const answer = turn.finally(() => pending.delete(key));
  pending.set(key, answer);
  return answer;
}

export async function askToConfirm(title: string, text: string, action: string): Promise<boolean> {
  return (await showDialog(title, [text], [dialogButton(action, action)])) === action;
}

/** Asks on top of the open dialog, on behalf of one of its buttons. */
export async function askOnTop(title: string, text: string, action: string): Promise<boolean> {
  return (await show(build(title, [text], [dialogButton(action, action)], "Cancel"))) === action;
}

export async function showMessage(title: string, ...body: Content[]): Promise<void> {
  await showDialog(title, body, [], "Close");
}

/** Runs a command, and shows its error in a dialog with this title. */
export function reportErrors(title: string, command: () => unknown): Promise<unknown> {
  return (async () => command())().catch((error: unknown) => showMessage(title, errorMessage(error)));
}

/** Opens the browser's file picker. */
export function pickFiles(accept: string, multiple: boolean): Promise<File[]> {
  const input = make("input", { type: "file", accept, multiple });
  input.click();
  return new Promise((resolve) => (input.onchange = input.oncancel = () => resolve([...(input.files ?? [])])));
}
