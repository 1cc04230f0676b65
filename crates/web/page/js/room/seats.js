// The list of seats, the buttons to take or leave one, and the invitation link.

/** @import { Cell, Member, Seat, Status } from "../protocol.js" */
/** @import { Room } from "./connection.js" */
import { button, h, textField } from "../dom.js";
import { icon } from "../icons.js";
import { localCapacity } from "../input/local-players.js";
import { pref, setPref } from "../prefs.js";
import { catalog, t } from "../server.js";
import { apiUrl } from "../transport.js";

/** @param {string} name */
export function displayName(name) {
  return name || t("guest");
}

/**
 * Whether no other device is in the room.
 * @param {Status} status
 */
export function isAlone({ others }) {
  return others.length === 0;
}

/**
 * Whether the game is over, with no campaign to continue and nobody else in the room.
 * @param {Status} status
 */
export function isSafeToLeave(status) {
  return status.results?.isMidway === false && isAlone(status);
}

/**
 * Builds a seat's number, in the colour that games use for that seat.
 * @param {number} seat
 */
export function seatNumber(seat) {
  return h("span", { class: `seat-number seat-${seat + 1}` }, String(seat + 1));
}

/** @param {Status} status */
function canSit({ takesPlayers, canGrow, seats }) {
  return takesPlayers && (canGrow || seats.some(({ holder }) => !holder || holder.isOpen));
}

/**
 * Returns the name tags that show each player's position during the countdown, and between rounds.
 * @param {Status} status
 * @param {Cell[]} cells
 */
export function nameTags({ phase, isInterval, seats, mine }, cells) {
  return seats.flatMap(({ holder }, seat) => {
    if ((phase !== "countdown" && !isInterval) || !holder) return [];
    const player = mine.indexOf(seat);
    const localName = mine.length > 1 ? t("person", { number: player + 1 }) : t("yourself");
    const text = player < 0 ? displayName(holder.name) : localName;
    return [{ cell: cells[seat], text, isLocal: player >= 0 }];
  });
}

/**
 * Returns the notifications about others who have come or gone.
 * @param {Status} old
 * @param {Status} status
 */
export function memberNotifications(old, status) {
  const find = (/** @type {Status} */ { others }, /** @type {Member} */ { number }) =>
    others.find((other) => other.number === number);
  const isPlaying = (/** @type {Member | undefined} */ member) => member?.isSeated && !member.away;
  const gone = old.others.filter((member) => !find(status, member));
  const changes = status.others.map((member) => {
    const [before, name] = [find(old, member), displayName(member.name)];
    if (status.phase === "waiting") return false;
    if (member.away) return isPlaying(before) && t("covered", { name });
    if (member.isQueued) return !before?.isQueued && t("queued", { name });
    return isPlaying(member) && !isPlaying(before) && t("came", { name });
  });
  const isNewHost = status.isHost && !old.isHost && old.host !== null;
  return [
    ...gone.map(({ name }) => t("gone", { name: displayName(name) })),
    ...changes,
    isNewHost && t("now-host"),
    status.isQueued && !old.isQueued && t("in-queue"),
  ].flatMap((text) => (text ? [text] : []));
}

/** @param {Status} status */
export function seatList({ seats, mine, watchers }) {
  const row = (/** @type {Seat} */ { holder, player }, /** @type {number} */ seat) => {
    const name = holder ? displayName(holder.name) : t("bot-named", { name: player });
    const text = holder?.away
      ? t("away", { name })
      : mine.includes(seat)
        ? t("you", { name })
        : name;
    const isPerson = holder?.away === false;

    return h(
      "li",
      { class: isPerson && "person" },
      seatNumber(seat),
      h("span", { class: "player-name" }, text),
      icon(isPerson ? "people" : "bot"),
    );
  };
  return [
    h("ol", { class: "seats" }, seats.map(row)),
    watchers.length > 0 &&
      h("p", { class: "muted" }, t("watchers", { names: watchers.map(displayName).join(", ") })),
  ];
}

/**
 * The label of the button with which a watcher gets a seat, now or in the next game.
 * @param {Status} status
 */
export function sitLabel(status) {
  if (status.mine.length > 0 || status.isQueued) return undefined;
  return canSit(status) ? t("sit") : status.canQueue ? t("queue") : undefined;
}

/**
 * @param {Room} room
 * @param {Status} status
 */
export function sitButton({ send }, status) {
  const label = sitLabel(status);
  if (status.isQueued) return h("p", { class: "muted" }, t("in-queue"));
  return (
    label && button(label, () => send({ do: "sit", hand: 0 }), { id: "sit", class: "primary" })
  );
}

/**
 * The buttons that add a person at a device that has a seat, or give up a seat.
 * @param {Room} room
 * @param {Status} status
 */
export function seatButtons({ send }, status) {
  const people = status.mine.length;
  if (people === 0) return [];
  const add = () =>
    people < localCapacity()
      ? button(t("sit-another"), () => send({ do: "sit", hand: people }), { id: "sit-another" })
      : people > 1 && h("p", { class: "muted" }, t("needs-gamepad"));
  return [
    canSit(status) && add(),
    status.phase === "waiting" &&
      button(t("stand"), () => send({ do: "stand", hand: people - 1 }), { id: "stand" }),
  ];
}

/** @param {Room} room */
export function nameField({ send }) {
  const attributes = { id: "name", value: pref("name"), maxlength: catalog.longestName };
  return textField(t("name"), attributes, (name) => {
    setPref("name", name);
    send({ do: "name", name });
  });
}

/** @param {Room} room */
export function invitation({ code }) {
  const link = `${catalog.link ?? location.href.split("#")[0]}#/room/${code}`;
  return h(
    "div",
    { class: "invitation" },
    catalog.link && h("img", { src: apiUrl(`rooms/${code}/qr`), alt: t("room", { code }) }),
    h("p", { class: "muted" }, catalog.link ? t("scan") : t("no-lan")),
    h("code", {}, link),
  );
}
