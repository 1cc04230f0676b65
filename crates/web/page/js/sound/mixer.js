// The mixer: a volume for the music and one for the effects, reverb, and a limiter.

import { whiteNoise } from "./voice.js";

/** @typedef {"music" | "effects"} Channel */

const REVERB_SECONDS = 1.3;
/** How much of each channel goes to the reverb. */
const REVERB_GAIN = { music: 0.7, effects: 0.25 };
/** The time constant of a change of volume. A sudden change would click. */
const SMOOTHING_SECONDS = 0.02;

export class Mixer {
  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -6,
      knee: 0,
      ratio: 20,
      attack: 0.001,
      release: 0.15,
    });
    limiter.connect(context.destination);
    const reverb = new BiquadFilterNode(context, { frequency: 3500, channelCount: 1 });
    reverb.channelCountMode = "explicit";
    const buffer = whiteNoise(context, 2, REVERB_SECONDS, true);
    reverb.connect(new ConvolverNode(context, { buffer })).connect(limiter);
    const input = (/** @type {Channel} */ channel) => {
      const volume = new GainNode(context, { gain: 0 });
      volume.connect(limiter);
      volume.connect(new GainNode(context, { gain: REVERB_GAIN[channel] })).connect(reverb);
      return volume;
    };
    this.music = input("music");
    this.effects = input("effects");
  }

  /**
   * @param {Channel} channel
   * @param {number} volume From 0 to 1. It is squared, so that equal steps sound about equal.
   */
  setVolume(channel, volume) {
    this[channel].gain.setTargetAtTime(volume ** 2, this.context.currentTime, SMOOTHING_SECONDS);
  }
}
