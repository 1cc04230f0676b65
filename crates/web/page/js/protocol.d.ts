// Generated from the Rust types in crates/api/src/wire. Do not edit.

/**
 * An id, a cell, and the numbers of two stacks: the actor's own, and that of its tether.
 */
export type Actor = [number, Cell, number, number];

export type Answer = { "lines": Array<string> } | "timeout" | { "crash": string };

export type AssignmentListing = { id: string, game: string, title: string, steps: Array<string>, };

export type Board = { corner: Cell, rows: number, cols: number, trimmed: boolean, cells: Array<Layers>, };

export type Bot = { name: string, label: string, about: string, };

export type CaptionedPicture = { caption: string, picture: Picture, };

export type Catalog = { games: Array<Game>,
/**
 * The page's own texts, with `{name}` where each argument goes.
 */
words: { [key in string]: string }, hosting: Hosting,
/**
 * The link for other devices, if they may join.
 */
link: string | null, longestName: number, replayBytes: number, draftBytes: number, backupBytes: number, longestFileName: number,
/**
 * Why nothing can be saved, if so.
 */
problem: string | null, };

/**
 * A row and a column.
 */
export type Cell = [number, number];

export type CheckAnswer = { check: number, answer: Answer, };

export type CheckPrompt = { line: string,
/**
 * The index of the game among its step's, and how many those are.
 */
game: number, games: number,
/**
 * If the line begins a game, its CPU time on the command line.
 */
seconds: number | null, search: SearchAnswers | null, };

/**
 * Begins to grade one step.
 */
export type CheckRequest = {
/**
 * As in a request for a handout.
 */
assignment: string, step: string, language: "python" | "javascript", };

export type CheckState = { check: number, prompt: CheckPrompt, } | { result: StepResult, };

/**
 * `hand` counts the people at the device, from 0.
 */
export type Command = { "do": "hold", hand: number, control: string, } | { "do": "release", hand: number, control: string, } | { "do": "pick", cell: Cell, } | { "do": "sit", hand?: number, } | { "do": "stand", hand?: number, } | { "do": "name", name: string, } | { "do": "play" } | { "do": "pause" } | { "do": "speed", by: number, } | { "do": "restart" } | { "do": "next" } | { "do": "accept-offer" } | { "do": "end-campaign" } | { "do": "sign", name: string, } | { "do": "seek", tick: number, } | { "do": "take-over", seat: number, } | { "do": "leave" };

export type Control = { id: string, label: string,
/**
 * The keys of each person who may share a keyboard.
 */
keys: Array<Array<string>>, };

export type Cue = "gain" | "success" | "knock" | "whoosh" | "notice" | "mishap";

/**
 * Today's level, and how the players here have done on daily levels.
 */
export type Daily = { level: Level, stars: number,
/**
 * As a phrase, if there is a streak.
 */
streak: string | null, };

export type DecodedFile = { game: string, text: string, };

export type Diagnostic = { severity: Severity, message: string, spans: Array<Span>, cells: Array<Cell>, };

/**
 * A level that is being edited. It need not be valid.
 */
export type Draft = { game: string, name: string, text: string, };

export type Edit = { tool: string, cells: Array<[number, number]>, } | { key: string, value: string, };

export type Editor = { extension: string, blank: string, grows: boolean, };

export type Entry = { name: string, score: number, time: string,
/**
 * As RFC 3339. The page shows it in its own time zone.
 */
playedAt: string, };

/**
 * The answer to any request that cannot be carried out.
 */
export type Failure = { error: string, };

export type Field = { key: string, label: string, value: string, takes: FieldKind, };

export type FieldKind = { "kind": "line" } | { "kind": "flag" } | { "kind": "number", min: number, max: number, } | { "kind": "word", words: Array<[string, string]>, };

/**
 * Cells whose things move as one, for a moment.
 */
export type Figure = { cells: Array<Cell>, motion: string, };

/**
 * Whatever is left out has not changed. A connection's first frame has a board, panels and a
 * status.
 */
export type Frame = { tick: number,
/**
 * The milliseconds that actors take to reach their cells.
 */
glide: number, focus: Array<Cell>, actors: Array<Actor>, board?: Board,
/**
 * Places to point to while they are out of sight. The id of each is the seat that it is for.
 */
pointers?: Array<Actor>, figures?: Array<Figure>,
/**
 * The cells that changed, each by its index in the board.
 */
changes?: Array<[number, Layers]>,
/**
 * `null` stands for a panel that has not changed.
 */
panels?: Array<Panel | null>, prompts?: Array<Prompt>, status?: Status, events?: Array<GameEvent>,
/**
 * New stacks, which take the next free numbers.
 */
stacks?: Array<Stack>, };

export type Game = { id: string, name: string, blurb: string, stars: number, legibleCell: number,
/**
 * Whether the levels of a world can be played as one campaign, for one score.
 */
inOneGo: boolean, seats: number,
/**
 * Whether the seats play against each other.
 */
hasRivals: boolean,
/**
 * Whether a person steers a bot that otherwise plays by itself.
 */
isGuided: boolean,
/**
 * The usual bot when nobody plays, and when a person does.
 */
usualBots: [string, string], bots: Array<Bot>, levels: Array<Level>, worlds: Array<World>, modes: Array<Level>,
/**
 * One for each difficulty.
 */
generated: Array<Level>, editor: Editor, controls: Array<Control>, settings: Array<Setting>, };

export type GameEvent = { id: string, cell: Cell, points: number, text: string, cue: Cue, };

/**
 * Asks for a room with a level of the game's own.
 */
export type GameRequest = { game: string,
/**
 * Without one, all the levels of `world` are played as one campaign.
 */
level?: string, world: number,
/**
 * For a level that is made from its seed: the seed of the one that the page has previewed.
 */
seed?: number,
/**
 * How many people play at the device that asks.
 */
people: number, seats?: number, bot?: string, settings: { [key in string]: string },
/**
 * Whether the room is listed, and waits for its host to start the game.
 */
invites: boolean, };

export type Handout = { id: string, game: string, title: string, intro: Array<Node>, steps: Array<HandoutStep>, file: string, starter: string,
/**
 * The texts of the runner and the library, by their files' names.
 */
runner: { [key in string]: string }, };

export type HandoutRequest = {
/**
 * A built-in assignment's id, or else the text of a teacher's file.
 */
assignment: string, language: "python" | "javascript", };

export type HandoutStep = { id: string, title: string, points: number, text: Array<Node>, };

/**
 * Where the engine runs.
 */
export type Hosting = "site" | "private-server" | "shared-server";

/**
 * Who a page says it is. The two ids are random, and are never shown to other pages.
 */
export type Identity = { device: string, tab: string, name: string, };

export type Imported = { summary: string, };

/**
 * The numbers of a cell's three stacks: ground, things and marks.
 */
export type Layers = [number, number, number];

export type Level = { name: string, title: string,
/**
 * The fewest and the most players.
 */
seats: [number, number], region: string | null, island: string, };

export type LinkKind = "level" | "invalid-level" | "replay" | "challenge";

/**
 * Part of a long list.
 */
export type ListPart<T> = { items: Array<T>,
/**
 * The length of the whole list.
 */
total: number, };

export type LostGame = { seats: number, seed: number, };

export type Member = {
/**
 * It stays the same when the member reconnects.
 */
number: number, name: string, away: boolean, isSeated: boolean, isQueued: boolean, };

/**
 * Formatted text: a string, or an HTML element with no attributes.
 */
export type Node = string | { tag: string, children: Array<Node>, };

/**
 * What a link holds, to show before it is played.
 */
export type OpenedLink = { kind: LinkKind, game: string, title: string, about: string, still: Still | null,
/**
 * A level's name and text, for the editor.
 */
level: [string, string] | null, };

export type OpenedRoom = { code: string, };

export type OwnEntry = { place: number, name: string, };

export type Panel = { "kind": "rows", rows: Array<Row>, } | { "kind": "gauge", row: Row, part: number, whole: number, color: string, } | { "kind": "trend", label: string, value: number, } | { "kind": "pictures", pictures: Array<CaptionedPicture>, } | { "kind": "gap" };

export type Phase = "waiting" | "countdown" | "running" | "paused" | "saving" | "over";

export type Picture = { board: Board, actors: Array<Actor>, };

export type PlaytestRequest = { draft: Draft,
/**
 * With none, the game's default bot plays.
 */
people: number, seats?: number, seed?: number, };

/**
 * A level as it starts.
 */
export type Preview = {
/**
 * The name of each setting's value when a person plays and chooses none.
 */
usual: { [key in string]: string },
/**
 * For each number of seats from the fewest, what each star asks for.
 */
starGoals: Array<Array<string>>, isSeeded: boolean,
/**
 * Whether the settings that shape a level apply to this one.
 */
takesLevelSettings: boolean, text: string, picture: Picture, stacks: Array<Stack>, };

export type Prompt = { seat: number | null, controls: Array<string>, text: string, color: string, };

export type Proof = { holds: boolean, lines: Array<string>, lost: LostGame | null,
/**
 * The level's text with the suggested time limit and star scores, if that differs.
 */
tuned: string | null, };

export type Ranking = { game: string, title: string, settings: string, best: Array<Entry>, };

export type ReplayEnd = { ticks: number, outcome: string, };

export type Results = { outcome: string, won: boolean,
/**
 * `null` for a game that was taken over from a replay, or that a bot demonstrated.
 */
stars: number | null, notes: Array<string>,
/**
 * The label of a button that sends `accept-offer`.
 */
offer: string | null,
/**
 * The result of a daily level, as a line to copy.
 */
shareLine: string | null, rows: Array<Row>,
/**
 * `null` on a screen that rivals share.
 */
total: number | null, totalLabel: string, time: string,
/**
 * As text, since a JavaScript number cannot hold every seed.
 */
seed: string, best: Array<Entry>,
/**
 * This game's entry, if it is among the best.
 */
own: OwnEntry | null, replay: string | null, hasNext: boolean, isMidway: boolean, };

export type RoomListing = { code: string, game: string, title: string, host: string,
/**
 * How many more people could sit down now.
 */
free: number, };

export type RoomMessage = Frame | { closed: string, } | Record<symbol, never>;

export type Row = { icon: number | null, label: string, value: string | null, };

export type SavedReplay = { name: string, game: string, title: string, outcome: string, score: number, playedAt: string | null, } | { name: string, error: string, };

export type SearchAnswers = {
/**
 * The answer to expanding each state, by its id.
 */
successors: Array<string>, mostNodes: number, };

export type Seat = {
/**
 * The bot that plays the seat when no person does, or its player in a replay.
 */
player: string, holder: SeatHolder | null, };

export type SeatHolder = { name: string, away: boolean,
/**
 * Whether this page may take the seat.
 */
isOpen: boolean, };

export type Section = { title: string, fields: Array<Field>, tools: Array<Tool>, };

export type Setting = { key: string, label: string, about: string,
/**
 * Each value, with its name.
 */
values: Array<[string, string]>, shapesLevel: boolean, };

export type Severity = "error" | "warning";

/**
 * Something to pass on, as a link or else as a file.
 */
export type Shareable = {
/**
 * What follows the page's address, or `null` if it is too long for a link.
 */
fragment: string | null, fileName: string, fileText: string, };

/**
 * A line, a column and a length.
 */
export type Span = [number, number, number];

export type Sprite = { name: string, turns: number, mirrored: boolean, percent: number, shift: [number, number], };

/**
 * Sprites that are drawn on one cell, from back to front.
 */
export type Stack = Array<Sprite>;

export type Status = { phase: Phase,
/**
 * Whether the game runs with no seat able to act, as it does between two rounds.
 */
isInterval: boolean,
/**
 * The number that the countdown shows.
 */
count?: number, game: string, title: string,
/**
 * The index of the level's world, or 0 if it is in none.
 */
world: number, round: number, speed: number | null, takesPlayers: boolean,
/**
 * Whether one more person who sits down gets a new seat.
 */
canGrow: boolean,
/**
 * Whether a watcher who finds no seat can wait for one to be added for the next game.
 */
canQueue: boolean,
/**
 * Whether this page is waiting for a seat.
 */
isQueued: boolean,
/**
 * Whether leaving or restarting should first end the campaign, so that it can be signed.
 */
canEndCampaign: boolean, restartsCampaign: boolean, seats: Array<Seat>, watchers: Array<string>,
/**
 * The other devices in the room.
 */
others: Array<Member>,
/**
 * The seat of each person at this device.
 */
mine: Array<number>, hasPlayed: boolean,
/**
 * `null` while no player is connected.
 */
host: string | null, isHost: boolean, problems: Array<string>, replay?: ReplayEnd, results?: Results, };

export type StepFailure = { message: string, advice: string | null, place: string, tick: number | null, log: Array<string>, };

export type StepResult = { mark: number, passed: number, games: number, failure: StepFailure | null,
/**
 * The file of the smallest game that failed, or else of the smallest of all, and its index.
 */
replay: string | null, game: number, };

/**
 * A picture together with the stacks that it refers to.
 */
export type Still = { picture: Picture, stacks: Array<Stack>, };

/**
 * Everything that the editor shows of a draft.
 */
export type Survey = { text: string, still: Still | null,
/**
 * What the edit added to every cell's row and column, by moving the top or left edge.
 */
shift: Cell, isValid: boolean, faults: Array<Diagnostic>,
/**
 * How many more diagnostics there are.
 */
omitted: number,
/**
 * Its first tool erases.
 */
palette: Array<Section>, settings: Array<Section>,
/**
 * Why the edit was not made.
 */
refusal: string | null, };

export type SurveyRequest = { draft: Draft, choices: { [key in string]: string }, edit?: Edit, };

export type Tool = { id: string, name: string, about: string | null, icon: Stack, symbol: string | null, stamp: Array<Cell>, };

export type World = { name: string,
/**
 * The index of its first level, and of the one after its last.
 */
levels: [number, number], };
