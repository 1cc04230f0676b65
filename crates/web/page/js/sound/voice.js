// The synthesiser: it plays one voice, which is a source, an optional filter and an envelope.

/**
 * Times are in seconds. docs/sound.md describes each field.
 * @typedef {object} Voice
 * @property {OscillatorType | "noise" | number[]} [wave] A list gives the level of each harmonic.
 * @property {number} [gain]
 * @property {number} [hertz] A fixed pitch, in place of the note's.
 * @property {number} [ratio] Multiplies the pitch.
 * @property {number} [slideTo]
 * @property {number} [attack]
 * @property {number} [decay] Without it, the voice keeps its level until the note ends.
 * @property {number} [release]
 * @property {number} [sweep] How long the pitch and the filter move. The default is the whole note.
 * @property {[type: BiquadFilterType, hertz: number, sweepTo?: number, q?: number]} [filter]
 * @property {[hertz: number, cents: number]} [vibrato]
 * @property {[ratio: number, index: number, decay: number]} [fm]
 */

/**
 * @typedef {object} Note
 * @property {Voice[]} voices
 * @property {number} at
 * @property {number} length
 * @property {number} gain
 * @property {number} [pitch] A MIDI note number.
 */

/** An exponential decay falls by 60 dB in this many time constants. */
const TIME_CONSTANTS = 6.9;

/** @type {WeakMap<BaseAudioContext, {noise: AudioBuffer, waves: Map<number[], PeriodicWave>}>} */
const caches = new WeakMap();

/**
 * @param {AudioNode} output
 * @param {Note} note
 * @param {number} start The time on the audio clock.
 * @param {number} [cents] Shifts every pitch and filter.
 */
export function playNote(output, note, start, cents = 0) {
  for (const voice of note.voices) playVoice(output, voice, note, start, cents);
}

/**
 * @param {AudioNode} output
 * @param {Voice} voice
 * @param {Note} note
 * @param {number} start
 * @param {number} detune
 */
function playVoice(output, voice, { pitch = 69, length, gain }, start, detune) {
  const { context } = output;
  const { attack = 0.004, decay, release = decay ?? 0.08, sweep = length } = voice;
  const releaseAt = start + Math.max(length, attack);
  const end = Math.min(releaseAt + release, start + attack + (decay ?? Infinity));

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain * (voice.gain ?? 1), start + attack);
  if (decay) envelope.gain.setTargetAtTime(0, start + attack, decay / TIME_CONSTANTS);
  envelope.gain.setTargetAtTime(0, releaseAt, release / TIME_CONSTANTS);

  const hertz = (voice.hertz ?? 440 * 2 ** ((pitch - 69) / 12)) * (voice.ratio ?? 1);
  const source = createSource(context, voice.wave ?? "sine", hertz, detune);
  /** @type {(target: AudioParam, frequency: number, depth: number) => AudioParam} */
  const modulate = (target, frequency, depth) => {
    const modulator = new OscillatorNode(context, { frequency, detune });
    const amount = new GainNode(context, { gain: depth });
    modulator.connect(amount).connect(target);
    modulator.start(start);
    modulator.stop(end);
    return amount.gain;
  };
  /** @type {(target: AudioParam, from: number, to: number) => void} */
  const slide = (target, from, to) =>
    target.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + sweep);

  if (source instanceof OscillatorNode) {
    if (voice.slideTo) slide(source.frequency, hertz, voice.slideTo);
    if (voice.vibrato) {
      source.detune.automationRate = "k-rate";
      modulate(source.detune, ...voice.vibrato);
    }
    if (voice.fm) {
      const [ratio, index, seconds] = voice.fm;
      const depth = modulate(source.frequency, hertz * ratio, hertz * ratio * index);
      depth.setTargetAtTime(0, start, seconds / TIME_CONSTANTS);
    }
    source.start(start);
  } else source.start(start, Math.random());

  if (voice.filter) {
    const [type, frequency, sweepTo = frequency, Q = 1] = voice.filter;
    const filter = new BiquadFilterNode(context, { type, frequency, Q, detune });
    // New coefficients for every sample would cost several times as much.
    filter.frequency.automationRate = "k-rate";
    slide(filter.frequency, frequency, sweepTo);
    source.connect(filter).connect(envelope);
  } else source.connect(envelope);
  envelope.connect(output);
  source.stop(end);
  source.onended = () => envelope.disconnect();
}

/**
 * @param {BaseAudioContext} context
 * @param {NonNullable<Voice["wave"]>} wave
 * @param {number} frequency
 * @param {number} detune
 */
function createSource(context, wave, frequency, detune) {
  const cache = caches.get(context) ?? { noise: whiteNoise(context, 1, 1), waves: new Map() };
  caches.set(context, cache);
  if (wave === "noise")
    return new AudioBufferSourceNode(context, { buffer: cache.noise, loop: true });
  if (!Array.isArray(wave)) return new OscillatorNode(context, { type: wave, frequency, detune });
  const periodicWave = cache.waves.get(wave) ?? new PeriodicWave(context, { imag: [0, ...wave] });
  cache.waves.set(wave, periodicWave);
  return new OscillatorNode(context, { periodicWave, frequency, detune });
}

/**
 * @param {BaseAudioContext} context
 * @param {number} channels
 * @param {number} seconds
 * @param {boolean} [decays] Whether it falls by 60 dB over its length.
 */
export function whiteNoise(context, channels, seconds, decays) {
  const length = Math.round(seconds * context.sampleRate);
  const buffer = context.createBuffer(channels, length, context.sampleRate);
  const factor = decays ? Math.exp(-TIME_CONSTANTS / length) : 1;
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let index = 0, level = 1; index < length; index++, level *= factor)
      samples[index] = (Math.random() * 2 - 1) * level;
  }
  return buffer;
}
