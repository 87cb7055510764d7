// Shows the game's actions as buttons for two thumbs, on either side of the canvas or below it.
import { make } from "./dom";
import type { Frame, Send } from "./engine";

type Action = Frame["touchButtons"][number];
type Hands = [left: HTMLElement[], right: HTMLElement[]];

const DIRECTIONS = ["left", "right", "up", "down"];

const isSteering = ({ action }: Action): boolean => DIRECTIONS.includes(action);
const keyOf = ({ action, player }: Action): string => `${player} ${action}`;

function buttonOf(action: Action): HTMLButtonElement {
  const button = make("button", { tabIndex: -1, value: keyOf(action) }, make("span", {}, action.label));
  button.classList.toggle("symbol", [...action.label].length === 1);
  button.dataset.action = action.action;
  return button;
}

/** Returns the buttons of these actions in one element, or nothing if there are none. */
function clusterOf(className: string, actions: Action[]): HTMLElement[] {
  return actions.length > 0 ? [make("div", { className }, ...actions.map(buttonOf))] : [];
}

/** Returns one player's steering buttons and their other ones. */
function clustersOf(actions: Action[]): Hands {
  const others = actions.filter((action) => !isSteering(action));
  return [clusterOf("d-pad", actions.filter(isSteering)), clusterOf("actions", others)];
}

function arrange(actions: Action[]): Hands {
  const players = [...new Set(actions.map(({ player }) => player))].sort((a, b) => a - b);
  if (players.length > 1) {
    // Players who share the device each get one side for all of their buttons.
    const own = players.map((player) => clustersOf(actions.filter((action) => action.player === player)).flat());
    return [own.filter((_, at) => at % 2 === 0).flat(), own.filter((_, at) => at % 2 === 1).flat()];
  }
  const named = (name: string): Action[] => actions.filter(({ action }) => action === name);
  const [left, right] = [named("left"), named("right")];
  const isPair = actions.length === 2 && left.length === 1 && right.length === 1;
  return isPair ? [clusterOf("actions", left), clusterOf("actions", right)] : clustersOf(actions);
}

export class TouchButtons {
  private actions: Action[] = [];
  /** This maps each finger that came down on a button to the key of the one that it is on now. */
  private readonly fingers = new Map<number, string | undefined>();
  private held = new Map<string, Action>();

  constructor(
    private readonly hands: [left: HTMLElement, right: HTMLElement],
    private readonly send: Send,
  ) {
    for (const hand of hands) {
      hand.addEventListener("pointerdown", (event) => this.follow(event));
      hand.addEventListener("contextmenu", (event) => event.preventDefault());
      // A screen reader clicks without a pointer.
      hand.addEventListener("click", ({ detail, target }) => {
        if (detail > 0) return;
        this.fingers.set(-1, this.keyAt(target as Element));
        this.report();
        this.lift(-1);
      });
    }
    addEventListener("pointermove", (event) => this.fingers.has(event.pointerId) && this.follow(event));
    addEventListener("pointerup", ({ pointerId }) => this.lift(pointerId));
    addEventListener("pointercancel", ({ pointerId }) => this.lift(pointerId));
  }

  update(actions: Action[]): void {
    if (JSON.stringify(actions) === JSON.stringify(this.actions)) return;
    this.actions = actions;
    arrange(actions).forEach((clusters, at) => this.hands[at]?.replaceChildren(...clusters));
    if (actions.length === 0) this.fingers.clear();
    this.report();
  }

  releaseAll(): void {
    this.fingers.clear();
    this.report();
  }

  private keyAt(element: Element | null): string | undefined {
    return this.hands.some((hand) => hand.contains(element)) ? element?.closest("button")?.value : undefined;
  }

  /** A thumb may roll from one button to the next without lifting, as on a gamepad. */
  private follow({ pointerId, clientX, clientY }: PointerEvent): void {
    this.fingers.set(pointerId, this.keyAt(document.elementFromPoint(clientX, clientY)));
    this.report();
  }

  private lift(pointerId: number): void {
    if (this.fingers.delete(pointerId)) this.report();
  }

  /** An action is down for as long as any finger is on its button. */
  private report(): void {
    const touched = new Set(this.fingers.values());
    const now = new Map(this.actions.filter((it) => touched.has(keyOf(it))).map((it) => [keyOf(it), it]));
    for (const [key, { action, player }] of [...this.held, ...now]) {
      if (now.has(key) !== this.held.has(key)) this.send({ do: "touchButton", action, player, down: now.has(key) });
    }
    this.held = now;
    for (const button of this.hands.flatMap((hand) => [...hand.querySelectorAll("button")])) {
      button.classList.toggle("held", now.has(button.value));
    }
  }
}
