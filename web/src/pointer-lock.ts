// Locks the mouse to the canvas while it steers a paddle. An iframe sees nothing of a mouse that has left it, so the
// paddle would stick as soon as the player's hand drifts out of the frame.

export class PointerLock {
  private isWanted = false;
  private isReleasing = false;
  /** The mouse is left alone until the player has clicked the game with it. */
  private hasClicked = false;

  /** `onBreak` is called when the player breaks the lock. The browser keeps that press of Escape to itself. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    onBreak: () => void,
  ) {
    canvas.addEventListener("pointerdown", ({ pointerType }) => {
      this.hasClicked = pointerType === "mouse";
      this.apply();
    });
    document.addEventListener("pointerlockchange", () => {
      const isBroken = document.pointerLockElement === null && !this.isReleasing;
      this.isReleasing = false;
      if (isBroken) onBreak();
      else this.apply();
    });
  }

  update(isWanted: boolean): void {
    if (isWanted === this.isWanted) return;
    this.isWanted = isWanted;
    this.apply();
  }

  private apply(): void {
    const isLocked = document.pointerLockElement === this.canvas;
    if (isLocked && !this.isWanted) {
      this.isReleasing = true;
      document.exitPointerLock();
    } else if (!isLocked && this.isWanted && this.hasClicked) {
      // The host may forbid the lock, and a browser refuses it just after Escape. The next click tries again.
      (async () => this.canvas.requestPointerLock())().catch(() => undefined);
    }
  }
}
