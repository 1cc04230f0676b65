// The page's one music player.

/** @import { Tune } from "./tune.js" */
import { audibleInput, outputChanges } from "./output.js";
import { Sequencer } from "./sequencer.js";

/** The page can stall for nearly this long without a gap in the music. */
const LOOKAHEAD_SECONDS = 0.8;
const SCHEDULE_MILLISECONDS = 150;
const START_DELAY_SECONDS = 0.1;
const FADE_SECONDS = 0.4;

/** @type {Tune | undefined} */
let wanted;
/** @type {Sequencer | undefined} */
let playing;
let timer = 0;
/** When the last fade ends. The next tune waits for it, so two never sound together. */
let silentAt = 0;
/**
 * Where each tune stopped. It goes on from there, so that short levels do not repeat its opening.
 * @type {WeakMap<Tune, number>}
 */
const positions = new WeakMap();

/**
 * Plays a tune whenever it can be heard and the tab is visible, or with `undefined` fades out.
 * @param {Tune | undefined} tune
 */
export function setMusic(tune) {
  wanted = tune;
  update();
}

function update() {
  const input = audibleInput("music");
  const tune = input && !document.hidden ? wanted : undefined;
  if (tune === playing?.tune) return;
  if (playing) {
    clearInterval(timer);
    positions.set(playing.tune, playing.barStart);
    silentAt = playing.fadeOut(FADE_SECONDS);
    playing = undefined;
  }
  if (!input || !tune) return;
  const { context } = input;
  const start = Math.max(context.currentTime + START_DELAY_SECONDS, silentAt);
  playing = new Sequencer(input, tune, start, positions.get(tune) ?? 0);
  const schedule = () => playing?.scheduleUntil(context.currentTime + LOOKAHEAD_SECONDS);
  timer = setInterval(schedule, SCHEDULE_MILLISECONDS);
  schedule();
}

outputChanges.addEventListener("change", update);
document.addEventListener("visibilitychange", update);
