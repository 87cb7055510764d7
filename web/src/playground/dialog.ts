// Shows modal dialogs, and waits for their answers.
import { errorMessage, make } from "../dom";

type Content = Node | string;

/** Creates a button that closes its dialog with a value. */
export function dialogButton(value: string, ...content: Content[]): HTMLButtonElement {
  return make("button", { value }, ...content);
}

/** Returns the value of the button that was pressed, or "" if the visitor backed out. */
export function showDialog(
  title: string,
  body: Content[],
  buttons: HTMLButtonElement[],
  cancelLabel = "Cancel",
): Promise<string> {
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
  const dialog = document.body.appendChild(make("dialog", { ariaLabel: title }, form));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

export async function askToConfirm(title: string, text: string, action: string): Promise<boolean> {
  return (await showDialog(title, [text], [dialogButton(action, action)])) === action;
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
