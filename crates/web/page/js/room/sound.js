// The sound of a room: its world's music while the game runs, and the effects of its events.

/** @import { GameEvent, Status } from "../protocol.js" */
/** @import { GameSounds } from "../sound/game-sounds.js" */
/** @import { Room } from "./connection.js" */
import { UserError } from "../server.js";
import { COMMON_EFFECTS } from "../sound/common-effects.js";
import { playEffect } from "../sound/effects.js";
import { loadSounds } from "../sound/game-sounds.js";
import { setMusic } from "../sound/music.js";

export class RoomSound {
  /** @type {GameSounds} */
  #sounds = { tunes: [], effects: {} };
  #world = 0;
  #isRunning = false;

  /** @param {Room} room */
  constructor({ game, signal }) {
    signal.addEventListener("abort", () => this.stopMusic());
    // The game does not wait for its sounds. Without them it has the common effects.
    loadSounds(game.id).then(
      (sounds) => {
        this.#sounds = sounds;
        if (this.#isRunning) setMusic(this.#tune);
      },
      (error) => error instanceof UserError || reportError(error),
    );
  }

  get #tune() {
    const { tunes } = this.#sounds;
    return tunes.at(this.#world % tunes.length);
  }

  /** @param {Status} status */
  follow({ phase, world }) {
    this.#world = world;
    this.#isRunning = phase === "running";
    setMusic(this.#isRunning ? this.#tune : undefined);
  }

  stopMusic() {
    this.#isRunning = false;
    setMusic(undefined);
  }

  /** @param {GameEvent} event */
  playEvent({ id, cue }) {
    playEffect(this.#sounds.effects[id] ?? COMMON_EFFECTS[cue], this.#tune?.transposition);
  }

  /** @param {"count" | "go" | "won" | "lost"} name */
  play(name) {
    playEffect(COMMON_EFFECTS[name], this.#tune?.transposition);
  }
}
