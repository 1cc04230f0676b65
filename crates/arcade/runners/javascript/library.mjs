// What a bot's `choose` is given. `docs/bot-library.md` describes it.

/** @typedef {{action: string, cell: GridCell}} Step */
/** @typedef {{tick: number, seat: number, score: number, view: object}} Line */
/** @typedef {{actions: string[], settings: Record<string, string>}} Start */

const STRAIGHT = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const DIAGONAL = {
  "up-left": [-1, -1],
  "up-right": [-1, 1],
  "down-left": [1, -1],
  "down-right": [1, 1],
};
/** @type {Record<string, number[]>} */
const OFFSETS = { ...STRAIGHT, ...DIAGONAL };

class GridCell {
  /**
   * @param {number} row
   * @param {number} col
   */
  constructor(row, col) {
    this.row = row;
    this.col = col;
  }

  /** @param {string} direction */
  step(direction) {
    if (!Object.hasOwn(OFFSETS, direction)) throw new RangeError(`step("${direction}")`);
    const [down, across] = OFFSETS[direction];
    return Cell(this.row + down, this.col + across);
  }

  toString() {
    return `(${this.row}, ${this.col})`;
  }

  [Symbol.for("nodejs.util.inspect.custom")]() {
    return this.toString();
  }
}

/** @type {Map<number, Map<number, GridCell>>} */
const cells = new Map();

/**
 * There is one object for each cell, so that `===`, `Set` and `Map` work on cells.
 * @param {number} row
 * @param {number} col
 */
export function Cell(row, col) {
  let inRow = cells.get(row);
  if (!inRow) {
    inRow = new Map();
    cells.set(row, inRow);
  }
  if (!inRow.has(col)) inRow.set(col, Object.freeze(new GridCell(row, col)));
  return /** @type {GridCell} */ (inRow.get(col));
}

/**
 * Turns JSON's pairs of numbers into cells.
 * @param {unknown} value
 * @returns {any}
 */
function readable(value) {
  if (value === null || typeof value !== "object") return value;
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, readable(item)]));
  const isCell = value.length === 2 && typeof value[0] === "number";
  return isCell ? Cell(value[0], value[1]) : value.map(readable);
}

export class View {
  /** @type {string[]} */
  map = [];
  /** @type {GridCell} */
  position = Cell(0, 0);
  directions = Object.keys(STRAIGHT);
  /** Whether a step toward a cell that is not free is of use, as it is to face a rack. */
  _canFace = false;

  /**
   * @param {Line} line
   * @param {Start} start
   */
  constructor({ tick, seat, score, view }, { actions, settings }) {
    Object.assign(this, readable(view), { tick, seat, score });
    Object.assign(this, { actions: [...actions], settings: { ...settings } });
  }

  /** @param {GridCell} cell */
  at({ row, col }) {
    return this.map[row]?.[col] ?? "#";
  }

  /** @param {GridCell} cell */
  is_free(cell) {
    return this.at(cell) === ".";
  }

  /** @param {GridCell} cell */
  neighbours(cell) {
    return this._steps(cell).filter((step) => this.is_free(step.cell));
  }

  /**
   * The way from the bot's cell to any of some goals, as a problem for a search.
   * @param {Iterable<GridCell>} goals
   */
  problem(goals) {
    const ends = new Set(goals);
    return {
      start: this.position,
      is_goal: (/** @type {GridCell} */ state) => ends.has(state),
      successors: (/** @type {GridCell} */ state) =>
        this._steps(state)
          .filter(({ cell }) => this.is_free(cell) || (this._canFace && ends.has(cell)))
          .map(({ action, cell }) => ({ action, state: cell, cost: 1 })),
    };
  }

  /**
   * Every step that can be tried from a cell, whatever is at its end.
   * @param {GridCell} cell
   * @returns {Step[]}
   */
  _steps(cell) {
    return this.directions.map((action) => ({ action, cell: cell.step(action) }));
  }

  /**
   * @param {GridCell} _cell
   * @returns {string | undefined}
   */
  _mark(_cell) {
    return undefined;
  }

  toString() {
    const symbol = (/** @type {GridCell} */ cell) =>
      cell === this.position ? "@" : (this._mark(cell) ?? this.at(cell));
    const rows = this.map.map((symbols, row) =>
      [...symbols].map((_, col) => symbol(Cell(row, col))),
    );
    return rows.map((symbols) => symbols.join("")).join("\n");
  }

  [Symbol.for("nodejs.util.inspect.custom")]() {
    return this.toString();
  }
}

/**
 * The protocol's fields of a view, which its class does not declare.
 * @param {View} view
 * @returns {Record<string, any>}
 */
const fields = (view) => view;

class SnakeView extends View {
  /**
   * @param {Line} line
   * @param {Start} start
   */
  constructor(line, start) {
    super(line, start);
    /** @type {GridCell} */
    this.position = fields(this).snake[0];
    this._body = new Set(fields(this).snake);
  }

  /** @param {GridCell} cell */
  is_free(cell) {
    return super.is_free(cell) && !this._body.has(cell);
  }

  /**
   * @param {GridCell} cell
   * @returns {string | undefined}
   */
  _mark(cell) {
    if (this._body.has(cell)) return "o";
    const isHere = (/** @type {{cell: GridCell}} */ item) => item.cell === cell;
    return fields(this).items.some(isHere) ? "*" : undefined;
  }
}

class VersusView extends SnakeView {
  /**
   * @param {Line} line
   * @param {Start} start
   */
  constructor(line, start) {
    super(line, start);
    /** @type {GridCell[][]} */
    this._rivals = fields(this).rivals.map((/** @type {{snake: object}} */ { snake }) => snake);
    this._rivalCells = new Set(this._rivals.flat());
  }

  /** @param {GridCell} cell */
  is_free(cell) {
    return super.is_free(cell) && !this._rivalCells.has(cell);
  }

  /** @param {GridCell} cell */
  _mark(cell) {
    if (this._rivalCells.has(cell)) return this._rivals.some(([head]) => head === cell) ? "&" : "x";
    if (this._body.has(cell)) return "o";
    return fields(this).food.includes(cell) ? "*" : undefined;
  }
}

class VacuumView extends View {
  /** @type {Map<GridCell, number>} */
  dirt = new Map();

  /**
   * @param {Line} line
   * @param {Start} start
   */
  constructor(line, start) {
    super(line, start);
    /** @type {GridCell} */
    this.position = fields(this).vacuum;
    for (const [row, symbols] of this.map.entries())
      for (const dirt of symbols.matchAll(/\d/g)) this.dirt.set(Cell(row, dirt.index), +dirt[0]);
    if (start.settings.directions !== "4") this.directions.push(...Object.keys(DIAGONAL));
  }

  /** @param {GridCell} cell */
  is_free(cell) {
    return !"#?".includes(this.at(cell)) && cell !== fields(this).cat;
  }

  /** @param {GridCell} from */
  _steps(from) {
    const isSqueeze = (/** @type {GridCell} */ to) =>
      [Cell(to.row, from.col), Cell(from.row, to.col)].every((side) => this.at(side) === "#");
    return super._steps(from).filter(({ cell }) => !isSqueeze(cell));
  }

  /** @param {GridCell} cell */
  _mark(cell) {
    return cell === fields(this).cat ? "c" : undefined;
  }
}

class WorkshopView extends View {
  _canFace = true;

  /**
   * @param {Line} line
   * @param {Start} start
   */
  constructor(line, start) {
    super(line, start);
    /** @type {{crew?: {cell: GridCell, away: number}[], hazards?: {cell: GridCell, footing: string}[]}} */
    const { crew = [], hazards = [] } = fields(this);
    this.builder = crew[line.seat];
    this.position = this.builder.cell;
    const mates = crew.filter((mate) => mate !== this.builder && !mate.away);
    this._mates = mates.map(({ cell }) => cell);
    this._footings = new Map(hazards.map(({ cell, footing }) => [cell, footing]));
  }

  /** @param {GridCell} cell */
  is_free(cell) {
    const footing = this._footings.get(cell);
    const isFloor = footing
      ? !["latched", "shut", "crushing", "gone"].includes(footing)
      : ".ABCD".includes(this.at(cell));
    return isFloor && !fields(this).creatures.includes(cell) && !this._mates.includes(cell);
  }

  /** @param {GridCell} cell */
  _mark(cell) {
    return this._mates.includes(cell) ? "&" : undefined;
  }
}

/** @typedef {{id: number, goal: boolean, position?: number[], dirt?: number[][]}} StateFields */

/** A state of a graded search. It has `position` and `dirt` only if the step shows them. */
class State {
  /** @param {StateFields} fields */
  constructor({ id, goal, position, dirt }) {
    this._id = id;
    this._isGoal = goal;
    if (position) Object.assign(this, { position: readable(position), dirt: readable(dirt) });
  }

  toString() {
    return `S${this._id}`;
  }

  [Symbol.for("nodejs.util.inspect.custom")]() {
    return this.toString();
  }
}

/**
 * A search with no map: the grader answers each call of `successors`, and counts it.
 * @param {StateFields} start
 * @param {(question: object) => {successors: {action: string, state: StateFields, cost: number}[]}} ask
 */
export function gradedProblem(start, ask) {
  /** @type {Map<number, State>} */
  const states = new Map();
  const stateOf = (/** @type {StateFields} */ fields) => {
    if (!states.has(fields.id)) states.set(fields.id, new State(fields));
    return states.get(fields.id);
  };
  const checked = (/** @type {unknown} */ state) => {
    if (state instanceof State) return state;
    throw new TypeError(`${state?.constructor?.name} != State`);
  };
  return {
    start: stateOf(start),
    is_goal: (/** @type {unknown} */ state) => checked(state)._isGoal,
    successors: (/** @type {unknown} */ state) =>
      ask({ expand: checked(state)._id }).successors.map((move) => ({
        ...move,
        state: stateOf(move.state),
      })),
  };
}

/** @type {Record<string, typeof View>} */
export const VIEWS = {
  snake: SnakeView,
  "snake-versus": VersusView,
  vacuum: VacuumView,
  "vacuum-puzzle": VacuumView,
  workshop: WorkshopView,
};
