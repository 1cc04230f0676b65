// Plays the replays of a tournament's report. `replay_player.rs` writes their data.

/** @typedef {[row: number, col: number, stack: number, tether: number[]]} Actor */
/** @typedef {[changes: [place: number, stack: number][], actors: Actor[]]} Frame */
/** @typedef {{cell: number, rows: number, cols: number, frames: Frame[]}} Replay */

const SVG = "http://www.w3.org/2000/svg";
const TICK_MILLISECONDS = 110;
/** Where a tether's sprite is drawn, on the way from one actor to the next. */
const TETHER_STEPS = [0, 0.2, 0.4, 0.6, 0.8, 1];

/**
 * Draws the frame of one tick. A frame lists only the cells that changed, layer by layer.
 * @param {Element} board
 * @param {Replay} replay
 * @param {number} tick
 */
function draw(board, { cell, rows, cols, frames }, tick) {
  const sprite = (/** @type {number[]} */ [row, col, stack]) => {
    const use = document.createElementNS(SVG, "use");
    use.setAttribute("href", `#stack-${stack}`);
    use.setAttribute("transform", `translate(${col * cell} ${row * cell})`);
    return use;
  };
  const stacks = new Map(frames.slice(0, tick + 1).flatMap(([changes]) => changes));
  const cells = [...stacks].map(([at, stack]) => [Math.floor(at / cols) % rows, at % cols, stack]);
  const [, actors] = frames[tick];
  const depth = Math.max(0, ...actors.map(([, , , tether]) => tether.length));
  const tethers = Array.from({ length: depth }, (_, layer) =>
    actors.flatMap(([row, col, , tether], index) => {
      if (layer >= tether.length) return [];
      const [down, across] = [actors[index + 1][0] - row, actors[index + 1][1] - col];
      return TETHER_STEPS.map((part) => [row + down * part, col + across * part, tether[layer]]);
    }),
  );
  const bodies = actors.map(([row, col, stack]) => [row, col, stack]);
  board.replaceChildren(...[...cells, ...tethers.flat(), ...bodies].map(sprite));
}

/**
 * Until it is played, a replay shows its end.
 * @param {HTMLElement} figure
 */
function setUp(figure) {
  /** @type {Replay} */
  const replay = JSON.parse(figure.dataset.replay ?? "");
  const [board, button] = [figure.querySelector(".board"), figure.querySelector("button")];
  const [slider, counter] = [figure.querySelector("input"), figure.querySelector("output")];
  if (!board || !button || !slider || !counter) return;
  const last = replay.frames.length - 1;
  let timer = 0;
  const pause = () => {
    clearInterval(timer);
    timer = 0;
    button.textContent = button.dataset.play ?? "";
  };
  const show = (/** @type {number} */ tick) => {
    slider.valueAsNumber = tick;
    counter.textContent = `${tick}/${last}`;
    draw(board, replay, tick);
    if (tick === last) pause();
  };
  button.addEventListener("click", () => {
    if (timer) return pause();
    if (slider.valueAsNumber === last) show(0);
    timer = setInterval(() => show(slider.valueAsNumber + 1), TICK_MILLISECONDS);
    button.textContent = button.dataset.pause ?? "";
  });
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  show(last);
}

for (const figure of document.querySelectorAll("figure")) setUp(figure);
