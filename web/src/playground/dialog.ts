// Questions and messages that wait for an answer.
import { make, reasonOf } from "../dom";

type Content = Node | string;

/** A button that closes its dialog with a value. */
export function choice(value: string, ...content: Content[]): HTMLButtonElement {
  return make("button", { value }, ...content);
}

/** Returns the value of the button that was pressed, or "" if the visitor backed out. */
export function showDialog(
  title: string,
  body: Content[],
  buttons: HTMLButtonElement[],
  leave = "Cancel",
): Promise<string> {
  const paragraphs = body.map((content) => (typeof content === "string" ? make("p", {}, content) : content));
  const back = make("button", { type: "button", onclick: () => dialog.close("") }, leave);
  buttons[0]?.classList.add("main");
  const form = make(
    "form",
    { method: "dialog" },
    make("h2", {}, title),
    ...paragraphs,
    make("footer", {}, ...buttons, back),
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

export async function confirmed(title: string, text: string, deed: string): Promise<boolean> {
  return (await showDialog(title, [text], [choice(deed, deed)])) === deed;
}

export async function inform(title: string, ...body: Content[]): Promise<void> {
  await showDialog(title, body, [], "Close");
}

/** Does a job, and tells of its failure under a title. */
export function attempt(title: string, job: () => unknown): Promise<unknown> {
  return (async () => job())().catch((error: unknown) => inform(title, reasonOf(error)));
}

/** The browser's own dialog. */
export function pickFiles(accept: string, multiple: boolean): Promise<File[]> {
  const input = make("input", { type: "file", accept, multiple });
  input.click();
  return new Promise((resolve) => (input.onchange = input.oncancel = () => resolve([...(input.files ?? [])])));
}
