// WebAudio. Each clip starts as its own source: mixing blocks ahead of time would make every hit late.
import { Music } from "./music.js";

const sampleRate = 48000;
// How long after a gesture the context may take to start, with that gesture's sound still worth playing.
const startingMs = 250;

/**
 * Returns the node that sounds are to be sent to.
 * @param {AudioContext} context
 * @param {import("./program.js").Program} program
 */
function makeLimiter(context, program) {
  // A shaper's curve spans inputs from -1 to 1, so a pile-up of sounds is first scaled to fit.
  const loudest = 4;
  const curve = Float32Array.from({ length: 257 }, (_, point) => program.call("limited", (point / 128 - 1) * loudest));
  const input = new GainNode(context, { gain: 1 / loudest });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}

export class Sound {
  /** @type {{ context: AudioContext, limiter: AudioNode } | undefined} */
  #output;
  /** @type {Map<number, AudioBuffer>} */
  #buffers = new Map();
  #unlockedAt = -Infinity;
  #wanted = { address: 0, gain: 0 };
  /** @type {Music | undefined} */
  #music;
  #program;

  /** @param {import("./program.js").Program} program */
  constructor(program) {
    this.#program = program;
  }

  /** Call within every gesture, before the game sees it: a browser may suspend the context again at any time. */
  unlock() {
    if (this.#output?.context.state === "running" || navigator.userActivation?.isActive === false) return;
    if (!this.#output) {
      const context = new AudioContext({ latencyHint: "interactive" });
      this.#output = { context, limiter: makeLimiter(context, this.#program) };
    }
    this.#output.context.resume().catch(() => {}); // With no sound device, the game is silent.
    this.#unlockedAt = performance.now();
    this.loop(this.#wanted.address, this.#wanted.gain);
  }

  /**
   * @param {number} address Of a scene::Sound.
   * @param {number} gain
   * @param {number} playbackRate
   * @param {number} pan
   */
  play(address, gain, playbackRate, pan) {
    if (!this.#output) return;
    const { context, limiter } = this.#output;
    // Sounds started on a suspended context would all burst out when it resumes.
    if (context.state !== "running" && performance.now() - this.#unlockedAt > startingMs) return;
    const source = new AudioBufferSourceNode(context, { buffer: this.#buffer(address), playbackRate });
    // Made stereo first, or the panner would take 3 dB off a sound in the middle.
    const volume = new GainNode(context, { gain, channelCount: 2, channelCountMode: "explicit" });
    source.connect(volume).connect(new StereoPannerNode(context, { pan })).connect(limiter);
    source.start();
  }

  /**
   * @param {number} address Or 0 for no music.
   * @param {number} gain
   */
  loop(address, gain) {
    this.#wanted = { address, gain };
    if (!this.#output) return;
    if (this.#music?.address !== address) {
      this.#music?.stop();
      this.#music = address ? new Music(address, this.#output.limiter, this.#program) : undefined;
    }
    this.#music?.fadeTo(gain);
  }

  /** @param {number} address */
  #buffer(address) {
    let buffer = this.#buffers.get(address);
    if (!buffer) {
      const samples = this.#program.floats(this.#program.call("synthesise", address));
      buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      this.#buffers.set(address, buffer);
    }
    return buffer;
  }
}
