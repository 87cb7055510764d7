// Reports the mouse, and touches as a mouse: one finger steers, and a tap or a second finger clicks.
import { press, type Send } from "./engine";

/** The buttons are in the order of their bits in `PointerEvent.buttons`. */
const BUTTONS = ["mouse_left", "mouse_right", "mouse_middle"];
const MAX_TAP_MS = 350;
/** This distance and the next are in CSS pixels. */
const MAX_TAP_DISTANCE = 14;
const WHEEL_NOTCH = 80;

export function listenToPointer(canvas: HTMLCanvasElement, send: Send, isInPlay: () => boolean): void {
  let buttons = 0;
  let mouse = { clientX: 0, clientY: 0 };
  let steeringTouch: PointerEvent | undefined;

  function point({ clientX, clientY }: { clientX: number; clientY: number }): void {
    const box = canvas.getBoundingClientRect();
    const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    send({ do: "point", x: x * canvas.width, y: y * canvas.height });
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

  function endTouch(start: PointerEvent, end: PointerEvent): void {
    const [x, y] = [end.clientX - start.clientX, end.clientY - start.clientY];
    const isTap = Math.hypot(x, y) < MAX_TAP_DISTANCE && (!isInPlay() || end.timeStamp - start.timeStamp < MAX_TAP_MS);
    if (isTap) {
      send(press("mouse_left"));
      send({ do: "up", key: "mouse_left" });
    } else if (!isInPlay() && Math.hypot(x, y) > WHEEL_NOTCH) {
      send({ do: "scroll", x: 0, y: Math.sign(Math.abs(x) > Math.abs(y) ? x : y) });
    }
  }

  function handleTouch(event: PointerEvent): void {
    const isDown = event.type === "pointerdown";
    if (isDown && event.target === canvas && !steeringTouch) {
      steeringTouch = event;
      // The engine does not count the first position as a movement, so it is sent a second one.
      point({ clientX: event.clientX + 2, clientY: event.clientY });
    }
    if (steeringTouch?.pointerId === event.pointerId) {
      point(event);
      if (event.type === "pointerup") endTouch(steeringTouch, event);
      if (!isDown && event.type !== "pointermove") steeringTouch = undefined;
    } else if (event.target === canvas && event.type !== "pointermove") {
      send(isDown ? press("mouse_left") : { do: "up", key: "mouse_left" });
    }
  }

  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => (event.pointerType === "mouse" ? handleMouse(event) : handleTouch(event)));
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
