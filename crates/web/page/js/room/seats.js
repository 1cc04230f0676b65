// Who sits where, and how others come in.

/** @import { Cell, Seat, Status } from "../protocol.js" */
/** @import { Room } from "./link.js" */
import { button, h } from "../dom.js";
import { icon } from "../icons.js";
import { address, arcade, t } from "../server.js";

/** @param {string} name */
export function named(name) {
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
 * Whether leaving now would end no campaign and no company.
 * @param {Status} status
 */
export function isDone(status) {
  return status.results?.isMidway === false && isAlone(status);
}

/**
 * In the colour of that seat's hat, if the game has hats.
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
 * While the count runs, these show each person where they are.
 * @param {Status} status
 * @param {Cell[]} cells
 */
export function nameTags({ phase, seats, mine }, cells) {
  return seats.flatMap(({ holder }, seat) => {
    if (phase !== "countdown" || !holder) return [];
    const hand = mine.indexOf(seat);
    const own = mine.length > 1 ? t("person", { number: hand + 1 }) : t("yourself");
    return [{ cell: cells[seat], text: hand < 0 ? named(holder.name) : own, isOwn: hand >= 0 }];
  });
}

/**
 * What to tell the others when a player drops or comes in.
 * @param {Status} old
 * @param {Status} status
 */
export function seatNews(old, { seats, mine, phase }) {
  const isIn = (/** @type {Seat} */ { holder }) => holder?.away === false;
  const arrivals = seats.filter(isIn).length - old.seats.filter(isIn).length;
  return seats.flatMap((own, seat) => {
    if (
      !own.holder ||
      mine.includes(seat) ||
      phase === "waiting" ||
      isIn(own) === isIn(old.seats[seat])
    )
      return [];
    const name = named(own.holder.name);
    return own.holder.away ? [t("covered", { name })] : arrivals > 0 ? [t("came", { name })] : [];
  });
}

/** @param {Status} status */
export function seatList({ seats, mine, watchers }) {
  const line = (/** @type {Seat} */ { holder, player }, /** @type {number} */ seat) => {
    const name = holder ? named(holder.name) : t("bot-named", { name: player });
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
      h("span", { class: "who" }, text),
      icon(isPerson ? "people" : "bot"),
    );
  };
  return [
    h("ol", { class: "seats" }, seats.map(line)),
    watchers.length > 0 &&
      h("p", { class: "quiet" }, t("watchers", { names: watchers.map(named).join(", ") })),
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
  const link = `${arcade.link ?? location.href.split("#")[0]}#/room/${code}`;
  return h(
    "div",
    { class: "invitation" },
    arcade.link && h("img", { src: address(`rooms/${code}/qr`).href, alt: t("room", { code }) }),
    h("p", { class: "quiet" }, arcade.link ? t("scan") : t("no-lan")),
    h("code", {}, link),
  );
}
