// The page's audio output, which starts at the first gesture and follows the user's volumes.

/** @import { Channel } from "./mixer.js" */
import { pref, prefChanges } from "../prefs.js";
import { Mixer } from "./mixer.js";

/** Emits `change` when `audibleInput` may have a new answer. */
export const outputChanges = new EventTarget();

/** @type {AudioContext | undefined} */
let context;
/** @type {Mixer | undefined} */
let mixer;

/**
 * Returns the mixer's input for a channel, unless nothing on it would be heard.
 * @param {Channel} channel
 */
export function audibleInput(channel) {
  return context?.state === "running" && volume(channel) > 0 ? mixer?.[channel] : undefined;
}

/** @param {Channel} channel */
function volume(channel) {
  const percent = pref("sound") === "off" ? 0 : Number(pref(`${channel}Volume`));
  return percent > 0 ? Math.min(percent / 100, 1) : 0;
}

function update() {
  mixer?.setVolume("music", volume("music"));
  mixer?.setVolume("effects", volume("effects"));
  outputChanges.dispatchEvent(new Event("change"));
}

function start() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (!context) {
    context = new AudioContext();
    mixer = new Mixer(context);
    context.addEventListener("statechange", update);
    update();
  }
  context.resume().catch(() => {});
}

prefChanges.addEventListener("change", update);
// Browsers allow sound only after a gesture. A gamepad's button arrives as a click.
for (const gesture of ["keydown", "pointerup", "click"])
  addEventListener(gesture, start, { capture: true });
