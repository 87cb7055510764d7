// The bar beside a game has the buttons to pause, to rewind, to download a recording and to fill the screen.

import { find } from "./dom";
import { type Frame, press, type Send } from "./engine";

export class Bar {
  private shown = "";

  constructor(
    private readonly root: HTMLElement,
    send: Send,
    onRecord: () => void,
  ) {
    for (const button of root.querySelectorAll<HTMLElement>("[data-key]")) {
      const key = button.dataset.key ?? "";
      const tap = (): void => [press(key), { do: "up", key } as const].forEach(send);
      button.onpointerdown = (event) => {
        button.setPointerCapture(event.pointerId);
        if (key !== "f11") send(press(key));
      };
      // A touch allows fullscreen only once it ends.
      button.onlostpointercapture = () => (key === "f11" ? tap() : send({ do: "up", key }));
      button.onclick = (event) => event.detail === 0 && tap();
      button.oncontextmenu = (event) => event.preventDefault();
    }
    find(root, "[data-key=f11]").hidden = !document.fullscreenEnabled;
    find(root, ".record").onclick = onRecord;
  }

  /** Follows the game's language and theme, and shows only the buttons that its players may use. */
  update({ mayRewind, offersRecording, language, labels, theme }: Frame): void {
    const shown = JSON.stringify([mayRewind, offersRecording, language, labels, theme]);
    if (shown === this.shown) return;
    this.shown = shown;

    const { root } = this;
    root.lang = language;
    find(root, "[data-key=backspace]").hidden = !mayRewind;
    find(root, ".record").hidden = !offersRecording;
    root.querySelectorAll<HTMLElement>(".bar button").forEach((button, index) => {
      const label = labels[index] ?? "";
      Object.assign(button, {
        ariaLabel: label,
        title: button.dataset.hint ? `${label} (${button.dataset.hint})` : label,
      });
    });
    const { radius, ...colors } = theme;
    for (const [name, color] of Object.entries(colors))
      root.style.setProperty(`--${name}`, `rgb(${color.slice(0, 3).join()})`);
    root.style.setProperty("--radius", `${Math.min(2 * radius, 24)}px`);
  }
}
