// Polls the gamepads, and reports what has changed.
import type { Send } from "./engine";

/** This gives each key's button indices in the standard mapping. */
const STANDARD_BUTTONS = {
  pad_a: [0],
  pad_b: [1],
  pad_x: [2],
  pad_y: [3],
  pad_l: [4, 6],
  pad_r: [5, 7],
  backspace: [8],
  escape: [9],
  pad_up: [12],
  pad_down: [13],
  pad_left: [14],
  pad_right: [15],
};

/**
 * For any other mapping the specification promises only that the main buttons and the main stick come first. The
 * later buttons could be anything, such as the triggers where a standard gamepad has Start and Select.
 */
const UNMAPPED_BUTTONS = { pad_a: [0], pad_b: [1], pad_x: [2], pad_y: [3] };

interface PadState {
  keys: Set<string>;
  axes: number[];
}

/** Returns no gamepads in an iframe that forbids them. */
function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

export class Gamepads {
  private readonly states = new Map<number, PadState>();

  poll(send: Send): void {
    const all = connected();
    for (const pad of this.states.keys()) {
      if (all.some(({ index }) => index === pad)) continue;
      this.states.delete(pad);
      send({ do: "unplug", pad });
    }
    for (const { index: pad, mapping, buttons, axes } of all) {
      const before = this.states.get(pad);
      const now: PadState = { keys: new Set(), axes: axes.slice(0, 2) };
      for (const [key, indices] of Object.entries(mapping === "standard" ? STANDARD_BUTTONS : UNMAPPED_BUTTONS)) {
        const down = indices.some((index) => buttons[index]?.pressed);
        if (down) now.keys.add(key);
        if (down !== (before?.keys.has(key) ?? false)) send({ do: "button", pad, key, down });
      }
      now.axes.forEach((amount, axis) => amount === before?.axes[axis] || send({ do: "lean", pad, axis, amount }));
      this.states.set(pad, now);
    }
  }
}
