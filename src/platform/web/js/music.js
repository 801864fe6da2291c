// One piece of music, mixed by the program a stretch at a time and queued end to end.

const stretchSeconds = 0.25;
// The main thread may stall for one less than this many without a gap.
const stretchesQueued = 6;
// In seconds: time for the first stretch to reach the audio thread, or the second would overlap its end.
const lead = 0.05;

export class Music {
  #stopped = false;
  #volume;
  #program;
  // Both are counted in samples: where the next stretch starts in the music, and on the context's clock.
  #position = 0;
  #due = 0;

  /**
   * @param {number} address Of an audio::Music.
   * @param {AudioNode} output
   * @param {import("./program.js").Program} program
   */
  constructor(address, output, program) {
    this.address = address;
    this.#program = program;
    this.#volume = new GainNode(output.context, { gain: 0 });
    this.#volume.connect(output);
    // At the context's own rate, since resampling each stretch apart would click at the joins.
    const { sampleRate } = output.context;
    const length = Math.round(stretchSeconds * sampleRate);
    for (let i = 0; i < stretchesQueued; ++i) this.#queue(new AudioBuffer({ length, sampleRate }));
  }

  /** @param {number} gain */
  fadeTo(gain) {
    this.#volume.gain.setTargetAtTime(gain, this.#volume.context.currentTime, 0.08);
  }

  stop() {
    this.#stopped = true;
    this.#volume.gain.setTargetAtTime(0, this.#volume.context.currentTime, 0.03);
  }

  /** @param {AudioBuffer} buffer */
  #queue(buffer) {
    const { context } = this.#volume;
    const { length, sampleRate } = buffer;
    const samples = this.#program.call("mix_music", this.address, this.#position / sampleRate, sampleRate, length);
    buffer.copyToChannel(this.#program.floats(samples), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.#volume);
    source.onended = () => this.#stopped || this.#queue(buffer);
    this.#due = Math.max(this.#due, Math.ceil((context.currentTime + lead) * sampleRate));
    source.start(this.#due / sampleRate);
    this.#position += length;
    this.#due += length;
  }
}
