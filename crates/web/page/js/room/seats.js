// The list of seats, the buttons to take or leave one, and the invitation link.

/** @import { Cell, Seat, Status } from "../protocol.js" */
/** @import { Room } from "./connection.js" */
import { button, h } from "../dom.js";
import { icon } from "../icons.js";
import { apiUrl, catalog, t } from "../server.js";

/** @param {string} name */
export function displayName(name) {
  return name || t("guest");
}

/**
 * Whether no other device is in the room.
 * @param {Status} status
 */
export function isAlone({ seats, mine, watchers }) {
  const others = seats.filter(({ holder }, seat) => holder && !mine.includes(seat));
  return others.length + watchers.length === (mine.length ? 0 : 1);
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
export function canSit({ takesPlayers, canGrow, seats }) {
  return takesPlayers && (canGrow || seats.some(({ holder }) => !holder || holder.isOpen));
}

/**
 * Returns the name tags that show each player's position during the countdown.
 * @param {Status} status
 * @param {Cell[]} cells
 */
export function nameTags({ phase, seats, mine }, cells) {
  return seats.flatMap(({ holder }, seat) => {
    if (phase !== "countdown" || !holder) return [];
    const player = mine.indexOf(seat);
    const localName = mine.length > 1 ? t("person", { number: player + 1 }) : t("yourself");
    const text = player < 0 ? displayName(holder.name) : localName;
    return [{ cell: cells[seat], text, isLocal: player >= 0 }];
  });
}

/**
 * Returns the notifications about other players who have disconnected or joined.
 * @param {Status} old
 * @param {Status} status
 */
export function seatNotifications(old, { seats, mine, phase }) {
  const isConnected = (/** @type {Seat} */ { holder }) => holder?.away === false;
  const arrivals = seats.filter(isConnected).length - old.seats.filter(isConnected).length;
  return seats.flatMap((current, seat) => {
    if (
      !current.holder ||
      mine.includes(seat) ||
      phase === "waiting" ||
      isConnected(current) === isConnected(old.seats[seat])
    )
      return [];
    const name = displayName(current.holder.name);
    if (current.holder.away) return [t("covered", { name })];
    return arrivals > 0 ? [t("came", { name })] : [];
  });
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
 * @param {Room} room
 * @param {Status} status
 */
export function seatButtons({ send }, status) {
  const isSeated = status.mine.length > 0;
  return [
    canSit(status) &&
      button(isSeated ? t("sit-another") : t("sit"), () => send({ do: "sit" }), {
        id: isSeated ? "sit-another" : "sit",
        class: !isSeated && "primary",
      }),
    isSeated &&
      status.phase === "waiting" &&
      button(t("stand"), () => send({ do: "stand" }), { id: "stand" }),
  ];
}

/** @param {Room} room */
export function invitation({ code }) {
  const link = `${catalog.link ?? location.href.split("#")[0]}#/room/${code}`;
  return h(
    "div",
    { class: "invitation" },
    catalog.link && h("img", { src: apiUrl(`rooms/${code}/qr`).href, alt: t("room", { code }) }),
    h("p", { class: "muted" }, catalog.link ? t("scan") : t("no-lan")),
    h("code", {}, link),
  );
}
