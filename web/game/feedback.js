// Sounds and vibration, for both games. The player can switch each off.

import { fromBase64 } from "./engine.js";

/** @import { Store } from "./store.js" */

/**
 * Each built-in sound is a run of notes, in semitones from the A above middle C, `gap` seconds apart. `buzz` is the
 * pattern of its vibration, in milliseconds. A maker's `sounds` have the same names.
 * @satisfies {Record<string, {notes: number[], gap: number, buzz?: number[]}>}
 */
const SOUNDS = {
  step: { notes: [3], gap: 0.05, buzz: [8] },
  undo: { notes: [-2, -7], gap: 0.04, buzz: [8] },
  choose: { notes: [10], gap: 0.02 },
  refuse: { notes: [-14, -15], gap: 0.06, buzz: [15, 40, 15] },
  hint: { notes: [10, 15], gap: 0.08 },
  win: { notes: [3, 7, 10, 15], gap: 0.09, buzz: [20, 60, 30] },
  fanfare: { notes: [3, 7, 10, 15, 10, 15, 19, 22], gap: 0.11, buzz: [20, 60, 20, 60, 50] },
  dig: { notes: [-17], gap: 0.03 },
  collect: { notes: [14, 19], gap: 0.05, buzz: [8] },
  hurt: { notes: [-9, -15, -21], gap: 0.06, buzz: [60] },
};
/** The peak of one note, where 1 is the loudest that a speaker plays. */
const VOLUME = 0.07;
/** A note dies away over this many gaps. */
const RING = 3.5;

/** @typedef {keyof typeof SOUNDS} SoundName */

export class Feedback {
  #store;
  #files;
  /** @type {AudioContext | undefined} Made after the first press, since a browser would not start it sooner. */
  #audio;
  /** @type {Map<SoundName, Promise<AudioBuffer | null>>} */
  #decoded = new Map();

  /**
   * @param {Store} store
   * @param {Record<string, string | undefined> | null} [files] The maker's sounds, as `data:` URLs in base 64.
   */
  constructor(store, files) {
    this.#store = store;
    this.#files = files ?? {};
    // Safari starts audio only during a press, and the first sound may come in the middle of a drag.
    addEventListener("pointerup", () => this.isOn("sound") && this.#startAudio());
  }

  /** @param {"sound" | "vibration"} channel */
  isOn(channel) {
    return this.#store.get(channel) !== false;
  }

  /**
   * @param {SoundName} name
   * @param {number} [semitones] Raises a built-in sound.
   */
  async play(name, semitones = 0) {
    const sound = SOUNDS[name];
    if ("buzz" in sound && this.isOn("vibration")) navigator.vibrate?.(sound.buzz);
    if (!this.isOn("sound")) return;

    const audio = this.#startAudio();
    const buffer = await this.#recording(audio, name);
    if (buffer) {
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
      return;
    }
    for (const [index, note] of sound.notes.entries()) {
      playNote(audio, note + semitones, audio.currentTime + index * sound.gap, sound.gap * RING);
    }
  }

  #startAudio() {
    this.#audio ??= new AudioContext();
    // With no speaker this fails, and the game goes on in silence.
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => {});
    return this.#audio;
  }

  /**
   * The maker's sound, unless there is none or this browser cannot decode its format.
   * @param {AudioContext} audio
   * @param {SoundName} name
   */
  #recording(audio, name) {
    const file = this.#files[name];
    if (file && !this.#decoded.has(name)) {
      const bytes = fromBase64(file.slice(file.indexOf(",") + 1));
      const decoding = audio.decodeAudioData(bytes.buffer).catch(() => null);
      this.#decoded.set(name, decoding);
    }
    return this.#decoded.get(name);
  }
}

/**
 * @param {AudioContext} audio
 * @param {number} semitones
 * @param {number} start In seconds.
 * @param {number} length
 */
function playNote(audio, semitones, start, length) {
  const oscillator = new OscillatorNode(audio, { type: "triangle", frequency: 440, detune: semitones * 100 });
  const envelope = new GainNode(audio, { gain: 0 });
  // A note that began or ended at once would click.
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(VOLUME / 100, start + length);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}
