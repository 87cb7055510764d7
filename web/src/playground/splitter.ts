// The edge between the editor and the game, which the mouse and the arrows move.

/** The game's share of the width, in hundredths. */
const [LEAST, MOST, STEP] = [30, 65, 2];

export function watchSplitter(splitter: HTMLElement): void {
  function place(share: number): void {
    splitter.ariaValueNow = String(Math.min(Math.max(share, LEAST), MOST));
    document.body.style.setProperty("--game-share", `${splitter.ariaValueNow}vw`);
  }

  Object.assign(splitter, { ariaValueMin: String(LEAST), ariaValueMax: String(MOST) });
  place(Number(splitter.ariaValueNow));
  splitter.onpointerdown = (event) => splitter.setPointerCapture(event.pointerId);
  splitter.onpointermove = (event) => {
    if (splitter.hasPointerCapture(event.pointerId)) place(100 - (100 * event.clientX) / innerWidth);
  };
  splitter.onkeydown = ({ key }) =>
    place(Number(splitter.ariaValueNow) + ({ ArrowLeft: STEP, ArrowRight: -STEP }[key] ?? 0));
}
