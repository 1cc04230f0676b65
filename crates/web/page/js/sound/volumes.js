// The controls for the volumes of the music and of the effects.

/** @import { Effect } from "./effects.js" */
/** @import { Channel } from "./mixer.js" */
import { pref, setPref } from "../prefs.js";
import { t } from "../server.js";
import { spinButton } from "../spin-button.js";
import { COMMON_EFFECTS } from "./common-effects.js";
import { playEffect } from "./effects.js";

/** @type {[string, string][]} */
const PERCENTAGES = Array.from({ length: 11 }, (_, step) => [`${step * 10}`, `${step * 10}%`]);

/**
 * No music plays in a menu, so these notes stand for it, at its loudness.
 * @type {Effect}
 */
const MUSIC_SAMPLE = [{ instrument: "harp", notes: "C4 G4 E5", step: 0.1, gain: 0.3 }];

export function volumeControls() {
  return [
    volumeControl("music", t("music"), MUSIC_SAMPLE),
    volumeControl("effects", t("effects"), COMMON_EFFECTS.gain),
  ];
}

/**
 * @param {Channel} channel
 * @param {string} label
 * @param {Effect} sample What it plays after each change.
 */
function volumeControl(channel, label, sample) {
  const onChange = (/** @type {string} */ percent) => {
    setPref(`${channel}Volume`, percent);
    playEffect(sample, 0, channel);
  };
  return spinButton(label, PERCENTAGES, pref(`${channel}Volume`), onChange, { wraps: false });
}
