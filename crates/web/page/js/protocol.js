// The shapes of all that the server sends and takes. This file has only types.

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{name: string, turns: number, mirrored: boolean, percent: number, shift: [number, number]}} Sprite
 * @typedef {Sprite[]} Stack
 * @typedef {[ground: number, things: number, marks: number]} Layers The numbers of a cell's stacks.
 * @typedef {{corner: Cell, rows: number, cols: number, trimmed: boolean, cells: Layers[]}} Board
 * @typedef {[id: number, cell: Cell, stack: number, tether: number]} Actor
 * @typedef {{board: Board, actors: Actor[]}} Picture
 *
 * @typedef {{icon: number | null, label: string, value: string | null}} Row
 * @typedef {{kind: "rows", rows: Row[]}
 *   | {kind: "gauge", row: Row, part: number, whole: number, color: string}
 *   | {kind: "trend", label: string, value: number}
 *   | {kind: "pictures", pictures: {caption: string, picture: Picture}[]}
 *   | {kind: "gap"}} Panel
 * @typedef {{seat: number | null, controls: string[], text: string, color: string}} Prompt
 * @typedef {"gain" | "success" | "knock" | "whoosh" | "notice" | "mishap"} Cue
 * @typedef {{cell: Cell, points: number, text: string, cue: Cue}} Happening
 * @typedef {{name: string, score: number, time: string, day: string}} Entry
 * @typedef {{player: string, holder: {name: string, away: boolean, isOpen: boolean} | null}} Seat
 */

/**
 * @typedef {object} Results
 * @property {string} outcome
 * @property {boolean} won
 * @property {number} stars
 * @property {Row[]} rows
 * @property {number} total
 * @property {string} time
 * @property {string} seed
 * @property {Entry[]} best
 * @property {{place: number, name: string} | null} own
 * @property {string | null} replay
 * @property {boolean} hasNext
 * @property {boolean} isMidway
 */

/**
 * @typedef {object} Status
 * @property {"waiting" | "countdown" | "running" | "paused" | "over"} phase
 * @property {number} [count]
 * @property {string} game
 * @property {string} title
 * @property {number} round
 * @property {number | null} speed
 * @property {boolean} takesPlayers
 * @property {boolean} canGrow Whether one more who sits down gets a new seat.
 * @property {boolean} restartsCampaign
 * @property {Seat[]} seats
 * @property {string[]} watchers
 * @property {number[]} mine The seat of each person at this device.
 * @property {string} host
 * @property {boolean} isHost
 * @property {boolean} hasPlayed
 * @property {string[]} problems
 * @property {{ticks: number, outcome: string}} [replay]
 * @property {Results} [results]
 */

/**
 * What is left out is as it was. A connection's first frame has a board, panels and a status.
 * @typedef {object} Frame
 * @property {number} tick
 * @property {number} glide Milliseconds in which actors reach their cells.
 * @property {Cell[]} focus
 * @property {Actor[]} actors
 * @property {Stack[]} [stacks] They take the next free numbers.
 * @property {Board} [board]
 * @property {[place: number, layers: Layers][]} [changes]
 * @property {(Panel | null)[]} [panels]
 * @property {Prompt[]} [prompts]
 * @property {Happening[]} [events]
 * @property {Status} [status]
 */

/**
 * @typedef {{do: "hold" | "release", hand: number, control: string}
 *   | {do: "pick", cell: Cell}
 *   | {do: "sit" | "stand" | "play" | "pause" | "restart" | "next" | "leave"}
 *   | {do: "name" | "sign", name: string}
 *   | {do: "speed", by: number}
 *   | {do: "seek", tick: number}
 *   | {do: "take-over", seat: number}} Command
 * @typedef {(command: Command) => void} Send
 *
 * @typedef {{name: string, title: string, seats: [number, number], region: string | null, island: string}} Level
 * @typedef {{id: string, label: string, keys: string[][]}} Control
 * @typedef {{key: string, label: string, about: string, values: [string, string][], shapesLevel: boolean}} Setting
 * @typedef {{picture: Picture, stacks: Stack[]}} Still
 * @typedef {Still & {text: string, usual: Record<string, string>, isSeeded: boolean}} Preview
 * @typedef {{code: string, game: string, title: string, host: string, free: number}} Listing
 * @typedef {{game: string, title: string, settings: string, best: Entry[]}} Ranking
 * @typedef {{name: string, error?: string, game?: string, title?: string, outcome?: string, score?: number}} Saved
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} name
 * @property {string} blurb
 * @property {number} stars
 * @property {number} legibleCell
 * @property {boolean} inOneGo
 * @property {number} seats
 * @property {boolean} isGuided
 * @property {string} bot
 * @property {{name: string, about: string}[]} bots
 * @property {Level[]} levels
 * @property {Level[]} generated One for each difficulty.
 * @property {{extension: string, blank: string, grows: boolean}} editor
 * @property {Control[]} controls
 * @property {Setting[]} settings
 */

/**
 * @typedef {object} Arcade
 * @property {Game[]} games
 * @property {Record<string, string>} words
 * @property {string | null} link For other devices, if they may come in.
 * @property {number} longestName
 * @property {number} replayBytes
 * @property {number} draftBytes
 * @property {number} longestFileName
 * @property {string | null} problem
 */

/**
 * @typedef {{tool: string, cells: Cell[]} | {key: string, value: string}} Edit
 * @typedef {{id: string, name: string, about: string | null, icon: Stack, symbol: string | null, stamp: Cell[]}} Tool
 * @typedef {{kind: "line"} | {kind: "flag"}
 *   | {kind: "number", min: number, max: number}
 *   | {kind: "word", words: [value: string, name: string][]}} Takes
 * @typedef {{key: string, label: string, value: string, takes: Takes}} Field
 * @typedef {{title: string, fields: Field[], tools: Tool[]}} Drawer
 * @typedef {[line: number, column: number, length: number]} Span
 * @typedef {{severity: "error" | "warning", message: string, spans: Span[], cells: Cell[]}} Fault
 * @typedef {{holds: boolean, lines: string[], lost: {seats: number, seed: number} | null, tuned: string | null}} Proof
 */

/**
 * @typedef {object} Survey
 * @property {string} text
 * @property {Still | null} still
 * @property {boolean} isValid
 * @property {Fault[]} faults
 * @property {number} omitted
 * @property {Drawer[]} palette Its first tool erases.
 * @property {Drawer[]} settings
 * @property {string | null} refusal Why the edit was not made.
 */

export {};
