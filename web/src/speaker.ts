// Queues the engine's samples a little ahead of the clock.
import type { Engine } from "./engine";

/** As in src/render/audio/synth.rs. */
const RATE = 44_100;
/** Seconds of sound that are kept ready. It grows where frames come too slowly for it. */
const LEAST_LEAD = 0.06;
const MOST_LEAD = 0.25;

export class Speaker {
  private context: AudioContext | undefined;
  /** In samples of the context's clock. */
  private queuedUntil = 0;
  private lead = LEAST_LEAD;

  /** To be called on a key or a touch, since a browser stays silent until one. */
  wake(): void {
    try {
      this.context ??= new AudioContext({ sampleRate: RATE });
      if (this.context.state !== "running") this.context.resume().catch(() => undefined);
    } catch {
      // The game plays without sound.
    }
  }

  /** `seconds` is how long the last frame took. */
  feed(engine: Engine, seconds: number): void {
    const { context } = this;
    if (context?.state !== "running") return void engine.sound(0);
    this.lead = Math.min(Math.max(LEAST_LEAD, 2.5 * seconds, this.lead * 0.998), MOST_LEAD);
    const now = Math.ceil(context.currentTime * RATE);
    if (this.queuedUntil < now) this.queuedUntil = now + 512;
    const wanted = Math.round(now + this.lead * RATE - this.queuedUntil);
    if (wanted <= 0) return;
    const samples = engine.sound(wanted);
    const buffer = context.createBuffer(2, samples.length / 2, RATE);
    for (const channel of [0, 1]) {
      buffer.copyToChannel(
        samples.filter((_, at) => at % 2 === channel),
        channel,
      );
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.queuedUntil / RATE);
    this.queuedUntil += buffer.length;
  }
}
