// What this browser saw go into a lasting shoe's tray, and what the next round's discards must be.
import { recall, remember } from "../common/storage.js";

const KEPT = 200;
const CARDS_IN_RESERVE = 5;

const sorted = (cards) => [...cards].sort().join(" ");
const named = (rules) => JSON.stringify(Object.entries(rules).sort());

export const trayBefore = (round) => recall("trays", []).find((one) => one.round === round);

// `round` is the one that comes next. The first note stands.
export function noteTray(round, rules, cards) {
  if (!trayBefore(round)) remember("trays", [...recall("trays", []), { round, rules, cards: cards.join(" ") }].slice(-KEPT));
}

export function checkDiscards({ rules, seats, fairness: { discards = [] } }, before) {
  const [tray, size] = [before.cards.split(" "), 52 * rules.decks];
  const isShuffleDue =
    named(rules) !== named(before.rules) ||
    100 * tray.length >= rules.penetration * size ||
    size - tray.length < CARDS_IN_RESERVE * (seats.length + 1);
  if (isShuffleDue) {
    const passed = !discards.length;
    return { passed, words: `A shuffle was due, ${passed ? "and this round starts a new shoe" : "but this round has discards"}.` };
  }
  if (!discards.length) return { passed: false, words: "This round starts a new shoe, but no shuffle was due." };
  const passed = sorted(discards) === sorted(tray);
  return { passed, words: `The discards are ${passed ? "" : "not "}the ${tray.length} cards that this browser saw dealt from this shoe.` };
}
