// Builds a colour picker. The browser's own would not do, since on phones it reports a colour only as it closes.
import { make } from "../dom";
import { type Hsva, toHex, toHsva } from "./colors";

const KEY_STEP = 0.02;

function clamp(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}

/** `presets` maps names to colours. `onPick` is called for each change. */
export function colorPicker(initial: string, presets: Map<string, string>, onPick: (hex: string) => void): HTMLElement {
  let color = toHsva(initial);
  const pad = make("div", { className: "pad", role: "slider", ariaLabel: "Saturation and brightness", tabIndex: 0 });
  const hue = make("input", { className: "hue", type: "range", max: "360", ariaLabel: "Hue" });
  const alpha = make("input", { className: "alpha", type: "range", max: "255", ariaLabel: "Opacity" });
  const buttons = [...presets].map(([name, preset]) => {
    const button = make("button", { title: name, ariaLabel: name, onclick: () => change(toHsva(preset)) });
    button.style.background = preset;
    return button;
  });
  const row = make("div", { className: "presets" }, ...buttons);
  const picker = make("div", { className: "picker", role: "group", ariaLabel: "Colour picker" }, pad, hue, alpha, row);

  function show(): void {
    const properties = { ...color, opaque: toHex({ ...color, alpha: 1 }) };
    for (const [name, value] of Object.entries(properties)) picker.style.setProperty(`--${name}`, String(value));
    [hue.valueAsNumber, alpha.valueAsNumber] = [color.hue, color.alpha * 255];
    Object.assign(pad, { ariaValueNow: String(Math.round(color.value * 100)), ariaValueText: toHex(color) });
  }

  function change(parts: Partial<Hsva>): void {
    color = { ...color, ...parts };
    show();
    onPick(toHex(color));
  }

  function point({ clientX, clientY }: PointerEvent): void {
    const { left, bottom, width, height } = pad.getBoundingClientRect();
    change({ saturation: clamp((clientX - left) / width), value: clamp((bottom - clientY) / height) });
  }

  pad.onpointerdown = (event) => {
    if (event.button !== 0) return;
    pad.setPointerCapture(event.pointerId);
    point(event);
  };
  pad.onpointermove = (event) => {
    if (pad.hasPointerCapture(event.pointerId)) point(event);
  };
  pad.onkeydown = (event) => {
    const right = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
    const up = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    if (right === 0 && up === 0) return;
    event.preventDefault();
    change({ saturation: clamp(color.saturation + right * KEY_STEP), value: clamp(color.value + up * KEY_STEP) });
  };
  hue.oninput = () => change({ hue: hue.valueAsNumber });
  alpha.oninput = () => change({ alpha: alpha.valueAsNumber / 255 });
  show();
  return picker;
}
