// Reports the mouse, and every finger and pen. The engine recognises the gestures.
import { press, type Send } from "./engine";

/** The buttons are in the order of their bits in `PointerEvent.buttons`. */
const BUTTONS = ["mouse_left", "mouse_right", "mouse_middle"];
const PHASES = { pointerdown: "start", pointermove: "move", pointerup: "end", pointercancel: "cancel" } as const;
/** This distance is in CSS pixels. */
const WHEEL_NOTCH = 80;

export function listenToPointer(canvas: HTMLCanvasElement, send: Send, isInPlay: () => boolean): void {
  let buttons = 0;
  let mouse = { clientX: 0, clientY: 0 };
  /** These are the fingers that came down on the canvas, with where each was last. */
  const fingers = new Map<number, { x: number; y: number }>();

  function onCanvas({ clientX, clientY }: typeof mouse): { x: number; y: number } {
    const box = canvas.getBoundingClientRect();
    const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    return { x: x * canvas.width, y: y * canvas.height };
  }

  function point(at: typeof mouse): void {
    send({ do: "point", ...onCanvas(at) });
  }

  /** Without the capture, a button that is released outside the page's iframe would stay down. */
  function capture({ pointerId }: PointerEvent): void {
    try {
      canvas.setPointerCapture(pointerId);
    } catch {
      // The mouse is locked, or about to be, and so cannot leave.
    }
  }

  /** A locked mouse reports only how far it has moved. */
  function moveLocked({ movementX, movementY }: PointerEvent): typeof mouse {
    const { left, right, top, bottom } = canvas.getBoundingClientRect();
    const clientX = Math.min(Math.max(mouse.clientX + movementX, left), right);
    return { clientX, clientY: Math.min(Math.max(mouse.clientY + movementY, top), bottom) };
  }

  function handleMouse(event: PointerEvent): void {
    const [isOver, isLocked] = [event.target === canvas, document.pointerLockElement === canvas];
    mouse = isLocked ? moveLocked(event) : event;
    if (isOver && event.type === "pointerdown") capture(event);
    if (isOver || buttons || isInPlay()) point(mouse);
    const now = isOver && event.type !== "pointercancel" ? event.buttons : event.buttons & buttons;
    BUTTONS.forEach((key, bit) => {
      if ((now ^ buttons) & (1 << bit)) send(now & (1 << bit) ? press(key) : { do: "up", key });
    });
    buttons = now;
  }

  function handleTouch(event: PointerEvent, phase: (typeof PHASES)[keyof typeof PHASES]): void {
    const id = event.pointerId;
    const last = fingers.get(id);
    if (phase === "start" ? event.target !== canvas : !last) return;
    if (phase === "start") capture(event);
    // A cancelled pointer reports no position.
    const at = phase === "cancel" && last ? last : onCanvas(event);
    if (phase === "start" || phase === "move") fingers.set(id, at);
    else fingers.delete(id);
    send({ do: "touch", id, phase, ...at });
  }

  for (const type of Object.keys(PHASES) as (keyof typeof PHASES)[]) {
    addEventListener(type, (event) =>
      event.pointerType === "mouse" ? handleMouse(event) : handleTouch(event, PHASES[type]),
    );
  }
  // An unlocked mouse that leaves quickly sends no `pointermove` near the edge. Only this event says where it went.
  addEventListener("pointerout", (event) => {
    if (event.pointerType === "mouse" && event.relatedTarget === null && !document.pointerLockElement && isInPlay())
      point(event);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? -WHEEL_NOTCH : -3;
    send({ do: "scroll", x: event.deltaX / notch, y: event.deltaY / notch });
  });
}
