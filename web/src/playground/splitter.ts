// The splitter between the editor and the game moves with the mouse and the arrow keys.

/** These numbers are the game's share of the width, in percent. */
const [MIN_SHARE, MAX_SHARE, STEP] = [30, 65, 2];

export function setUpSplitter(splitter: HTMLElement): void {
  function setShare(share: number): void {
    splitter.ariaValueNow = String(Math.min(Math.max(share, MIN_SHARE), MAX_SHARE));
    document.body.style.setProperty("--game-share", `${splitter.ariaValueNow}vw`);
  }

  Object.assign(splitter, { ariaValueMin: String(MIN_SHARE), ariaValueMax: String(MAX_SHARE) });
  setShare(Number(splitter.ariaValueNow));
  splitter.onpointerdown = (event) => splitter.setPointerCapture(event.pointerId);
  splitter.onpointermove = (event) => {
    if (splitter.hasPointerCapture(event.pointerId)) setShare(100 - (100 * event.clientX) / innerWidth);
  };
  splitter.onkeydown = ({ key }) =>
    setShare(Number(splitter.ariaValueNow) + ({ ArrowLeft: STEP, ArrowRight: -STEP }[key] ?? 0));
}
