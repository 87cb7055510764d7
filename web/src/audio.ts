// Queues the engine's samples a little ahead of the audio clock.
import type { Engine } from "./engine";

/** This is the rate of src/render/audio/synth.rs. */
const SAMPLE_RATE = 44_100;
/** The latency is how many seconds of sound are queued. It grows when frames come too slowly for it. */
const MIN_LATENCY = 0.06;
const MAX_LATENCY = 0.25;

export class AudioOutput {
  private context: AudioContext | undefined;
  /** The queue ends at this time on the context's clock, counted in samples. */
  private queuedUntil = 0;
  private latency = MIN_LATENCY;

  /** Call this on a key or a touch, since a browser stays silent until the first one. */
  resume(): void {
    try {
      this.context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
      if (this.context.state !== "running") this.context.resume().catch(() => undefined);
    } catch {
      // The game plays without sound.
    }
  }

  /** `seconds` is how long the last frame took. */
  queueSamples(engine: Engine, seconds: number): void {
    const { context } = this;
    if (context?.state !== "running") return void engine.sound(0);
    this.latency = Math.min(Math.max(MIN_LATENCY, 2.5 * seconds, this.latency * 0.998), MAX_LATENCY);
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    if (this.queuedUntil < now) this.queuedUntil = now + 512;
    const wanted = Math.round(now + this.latency * SAMPLE_RATE - this.queuedUntil);
    if (wanted <= 0) return;
    const samples = engine.sound(wanted);
    const buffer = context.createBuffer(2, samples.length / 2, SAMPLE_RATE);
    for (const channel of [0, 1]) {
      buffer.copyToChannel(
        samples.filter((_, at) => at % 2 === channel),
        channel,
      );
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.queuedUntil / SAMPLE_RATE);
    this.queuedUntil += buffer.length;
  }
}
