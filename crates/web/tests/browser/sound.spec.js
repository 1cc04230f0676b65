// Renders every game's sounds, and measures what the page plays.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { clickButton, expect, setUpLevel, test, waitUntilRunning } from "./fixtures.js";

const CRATES = join(import.meta.dirname, "../../..");

/** Returns the source code of a game, and of any other whose id begins with the same word. */
function sourceOf(game) {
  return readdirSync(CRATES)
    .filter((crate) => crate.startsWith(game.split("-")[0]))
    .flatMap((crate) =>
      readdirSync(join(CRATES, crate, "src"), { recursive: true })
        .filter((path) => path.endsWith(".rs"))
        .map((path) => readFileSync(join(CRATES, crate, "src", path), "utf8")),
    )
    .join("");
}

/** Runs in the page. It returns the peak of each sound at full volume, before the limiter. */
async function renderSounds() {
  const { catalog } = await import("./js/server.js");
  const { COMMON_EFFECTS } = await import("./js/sound/common-effects.js");
  const { scheduleEffect } = await import("./js/sound/effects.js");
  const { loadSounds } = await import("./js/sound/game-sounds.js");
  const { Sequencer } = await import("./js/sound/sequencer.js");
  const peakOf = async (seconds, play) => {
    const context = new OfflineAudioContext(1, seconds * 24_000, 24_000);
    play(context.destination);
    const samples = (await context.startRendering()).getChannelData(0);
    return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  };
  const result = { games: [], tunes: [], effects: [] };
  const addEffects = async (effects, game) => {
    for (const [id, effect] of Object.entries(effects)) {
      const peak = await peakOf(1.5, (output) => scheduleEffect(output, effect, 0, 0));
      result.effects.push({ game, id, peak });
    }
  };
  await addEffects(COMMON_EFFECTS);
  for (const { id, worlds } of catalog.games) {
    const { tunes, effects } = await loadSounds(id);
    if (tunes.length + Object.keys(effects).length === 0) continue;
    result.games.push({ id, tunes: tunes.length, worlds: worlds.length });
    await addEffects(effects, id);
    for (const [world, tune] of tunes.entries()) {
      const peak = await peakOf(4, (output) => new Sequencer(output, tune, 0, 0).scheduleUntil(4));
      result.tunes.push({ id: `${id}, world ${world}`, seconds: tune.seconds, peak });
    }
  }
  return result;
}

/** Runs in the page. It adds `peak()`, the level of the last fifth of a second of its output. */
function addMeter() {
  const { connect } = AudioNode.prototype;
  const samples = new Float32Array(8192);
  let analyser;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      analyser ??= new AnalyserNode(this.context, { fftSize: samples.length });
      connect.call(this, analyser);
    }
    return connect.call(this, target);
  };
  window.peak = () => {
    analyser?.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  };
}

test("every game's sounds are well formed, audible and do not clip", async ({ openPage }) => {
  const page = await openPage();
  await page.getByRole("link", { name: /^Snake Eat/ }).waitFor();
  const { games, tunes, effects } = await page.evaluate(renderSounds);
  expect(games.map(({ id }) => id)).toEqual(
    expect.arrayContaining(["snake", "vacuum", "workshop"]),
  );
  for (const { id, tunes, worlds } of games)
    expect(tunes, id).toBeGreaterThanOrEqual(Math.max(1, worlds));
  for (const { id, seconds } of tunes) expect(seconds, id).toBeGreaterThanOrEqual(45);
  for (const { id, peak } of [...tunes, ...effects]) {
    expect(peak, id).toBeGreaterThan(0.05);
    expect(peak, id).toBeLessThan(1);
  }
  for (const { id: game } of games) {
    const source = sourceOf(game);
    const ids = effects.filter((effect) => effect.game === game).map(({ id }) => id);
    expect(ids.filter((id) => !source.includes(`"${id}"`))).toEqual([]);
  }
});

test("the sound follows each volume, the mute key, a pause and leaving @slow", async ({
  openPage,
}) => {
  const beforeLoad = (page) => page.addInitScript(addMeter);
  const page = await openPage({ hash: "#/game/vacuum", beforeLoad });
  const peak = () => page.evaluate(() => window.peak());
  const expectSound = () => expect.poll(peak, { intervals: [50] }).toBeGreaterThan(0.005);
  const expectQuiet = () => expect.poll(peak, { intervals: [50] }).toBeLessThan(0.0001);
  /** Expects that the page goes quiet, and stays so while the game goes on. */
  const expectQuietGame = async () => {
    await expectQuiet();
    for (const { tick } = page.scene; page.scene.tick < tick + 12; )
      expect(await peak()).toBeLessThan(0.0001);
  };
  const resumeWith = async (volumes) => {
    await page.keyboard.press("p");
    for (const [name, key] of Object.entries(volumes)) {
      const volume = page.getByRole("spinbutton", { name });
      for (let step = 0; step < 10; step++) await volume.press(key);
    }
    await expectQuiet();
    await clickButton(page, "Resume");
    await waitUntilRunning(page);
  };

  await setUpLevel(page, 5, { "People here": "0", Bot: "nearest" });
  await clickButton(page, "Watch");
  await waitUntilRunning(page);
  await expectSound();
  const musicGain = () =>
    page.evaluate(async () => {
      const { audibleInput } = await import("./js/sound/output.js");
      return audibleInput("music").gain.value;
    });
  await expect.poll(musicGain).toBeCloseTo(0.7 ** 2);
  await resumeWith({ Music: "ArrowLeft", Effects: "ArrowLeft" });
  await expectQuietGame();
  await resumeWith({ Effects: "ArrowRight" });
  await expectSound();
  await resumeWith({ Music: "ArrowRight", Effects: "ArrowLeft" });
  await expectSound();
  await expect.poll(musicGain).toBeCloseTo(1);
  await page.keyboard.press("v");
  await expectQuietGame();
  await page.keyboard.press("v");
  await expectSound();
  await clickButton(page, "Leave");
  await expectQuiet();
});
