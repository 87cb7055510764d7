// Handles the requests of src/web/page.rs, which are for the browser's storage and fonts.
import { toBase64 } from "./base64";
import type { SocketRequest } from "./sockets";

export type EngineRequest =
  | SocketRequest
  | { ask: "canStore" | "hasSaved" | "guestPage" }
  | { ask: "read"; name: string; former?: boolean }
  | { ask: "remove"; name: string }
  | { ask: "write"; name: string; text: string }
  | { ask: "width"; text: string }
  | { ask: "draw"; text: string; pixels: number };

const BORDER = 2;
const MAX_TEXT_SIDE = 4000;
const textContext = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

function measure(context: CanvasRenderingContext2D, text: string, pixels: number): TextMetrics {
  context.font = `bold ${pixels}px sans-serif`;
  return context.measureText(text);
}

/** Draws text in white, except for colour emoji. `left` and `top` lead from the text's origin to the image's corner. */
function draw(context: CanvasRenderingContext2D, text: string, pixels: number): object {
  const box = measure(context, text, pixels);
  const left = -Math.ceil(box.actualBoundingBoxLeft) - BORDER;
  const top = -Math.ceil(box.actualBoundingBoxAscent) - BORDER;
  const width = Math.min(Math.ceil(box.actualBoundingBoxRight) + BORDER - left, MAX_TEXT_SIDE);
  const height = Math.min(Math.ceil(box.actualBoundingBoxDescent) + BORDER - top, MAX_TEXT_SIDE);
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
export function handleRequest(request: EngineRequest, key: string, formerKey = key): unknown {
  const storageKey = (name: string, namespace = key): string => JSON.stringify(["hotbrick", namespace, name]);
  try {
    switch (request.ask) {
      case "width":
        return textContext && measure(textContext, request.text, 100).width / 100;
      case "draw":
        return textContext && draw(textContext, request.text, request.pixels);
      case "canStore":
        return localStorage.length >= 0;
      case "read":
        if (!request.former) return localStorage.getItem(storageKey(request.name));
        return formerKey === key ? null : localStorage.getItem(storageKey(request.name, formerKey));
      case "write":
        localStorage.setItem(storageKey(request.name), request.text);
        return true;
      case "remove":
        localStorage.removeItem(storageKey(request.name));
        return true;
      case "hasSaved":
        return false;
    }
  } catch {
    return false;
  }
}
