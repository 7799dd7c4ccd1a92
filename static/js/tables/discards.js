// What this browser saw go into a lasting shoe's tray, and what the next round's discards must be.
import { recall, remember } from "../common/storage.js";
import { fill, gettext, ngettext } from "../common/text.js";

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
    const words = passed
      ? gettext("A shuffle was due, and this round starts a new shoe.")
      : gettext("A shuffle was due, but this round has discards.");
    return { passed, words };
  }
  if (!discards.length) return { passed: false, words: gettext("This round starts a new shoe, but no shuffle was due.") };
  const passed = sorted(discards) === sorted(tray);
  const sentence = passed
    ? ngettext(
        "The discards are the %(cards)s card that this browser saw dealt from this shoe.",
        "The discards are the %(cards)s cards that this browser saw dealt from this shoe.",
        tray.length,
      )
    : ngettext(
        "The discards are not the %(cards)s card that this browser saw dealt from this shoe.",
        "The discards are not the %(cards)s cards that this browser saw dealt from this shoe.",
        tray.length,
      );
  return { passed, words: fill(sentence, { cards: tray.length }) };
}
