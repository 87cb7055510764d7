// Answers what src/web/page.rs asks: the browser's storage and its fonts.
import { toBase64 } from "./parts";

export type Question =
  | { ask: "canStore" | "hasSaved" }
  | { ask: "read"; name: string; former?: boolean }
  | { ask: "remove"; name: string }
  | { ask: "write"; name: string; text: string }
  | { ask: "width"; text: string }
  | { ask: "draw"; text: string; pixels: number };

const BORDER = 2;
const WIDEST = 4000;
const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

function measure(context: CanvasRenderingContext2D, text: string, pixels: number): TextMetrics {
  context.font = `bold ${pixels}px sans-serif`;
  return context.measureText(text);
}

/** In white, but for what has colours of its own. `left` and `top` lead from the text's origin to the corner. */
function draw(context: CanvasRenderingContext2D, text: string, pixels: number): object {
  const box = measure(context, text, pixels);
  const left = -Math.ceil(box.actualBoundingBoxLeft) - BORDER;
  const top = -Math.ceil(box.actualBoundingBoxAscent) - BORDER;
  const width = Math.min(Math.ceil(box.actualBoundingBoxRight) + BORDER - left, WIDEST);
  const height = Math.min(Math.ceil(box.actualBoundingBoxDescent) + BORDER - top, WIDEST);
  Object.assign(context.canvas, { width, height });
  measure(context, text, pixels);
  context.fillStyle = "white";
  context.fillText(text, -left, -top);
  return { width, height, left, top, rgba: toBase64(context.getImageData(0, 0, width, height).data) };
}

/**
 * Many games may share an origin, so each stores under its own `key`. `formerKey` is where version 0.1 may have kept
 * the data, and is only read. Where storage is refused, all answers are no.
 */
export function answer(question: Question, key: string, formerKey = key): unknown {
  const place = (name: string, under = key): string => JSON.stringify(["hotbrick", under, name]);
  try {
    switch (question.ask) {
      case "width":
        return pen && measure(pen, question.text, 100).width / 100;
      case "draw":
        return pen && draw(pen, question.text, question.pixels);
      case "canStore":
        return localStorage.length >= 0;
      case "read":
        if (!question.former) return localStorage.getItem(place(question.name));
        return formerKey === key ? null : localStorage.getItem(place(question.name, formerKey));
      case "write":
        localStorage.setItem(place(question.name), question.text);
        return true;
      case "remove":
        localStorage.removeItem(place(question.name));
        return true;
      case "hasSaved":
        return false;
    }
  } catch {
    return false;
  }
}
