// Checks a round's record, and says what it did in plain words.
import { checkDiscards } from "../tables/discards.js";
import { redeal } from "./redeal.js";
import { fromHex, hex, sha256 } from "./sha256.js";
import { numberStream, shoe } from "./shuffle.js";
import { fill, gettext, ngettext } from "../common/text.js";

const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const spell = (cards) => cards.map((card) => card[0].replace("T", "10") + SUITS[card[1]]).join(" ");

function spellHands(hands) {
  if (!hands.length) return gettext("no hand");
  // Translators: it joins the cards of a seat's hands after a split.
  return hands.map(spell).reduce((earlier, last) => fill(gettext("%(earlier)s and %(last)s"), { earlier, last }));
}

const check = (passed, ifPassed, ifFailed) => ({ passed, words: passed ? ifPassed : ifFailed });

function* checkSeeds({ server_seed: seed, client_seed: clientSeed, commitment }, seen) {
  const digest = hex(sha256(fromHex(seed)));
  yield check(
    digest === commitment,
    fill(gettext("The SHA-256 of the server seed is %(digest)s. That is the commitment, so the seed was not changed."), { digest }),
    fill(gettext("The SHA-256 of the server seed is %(digest)s, which is not the commitment."), { digest }),
  );
  if (!seen) return;
  yield check(
    seen.commitment === commitment,
    gettext("This browser was shown the same commitment before the round."),
    fill(gettext("Before the round, this browser was shown another commitment: %(commitment)s."), seen),
  );
  yield checkOwnSeed(clientSeed.split(":"), seen);
}

function checkOwnSeed(used, { seeds, owed }) {
  const isUsed = (owed ? [owed] : seeds).some((mine) => used.includes(mine));
  if (!isUsed && !owed) {
    const words = gettext("No seed from this browser is known to have been accepted for this round, so none is looked for.");
    return { passed: true, isUnconfirmed: true, words };
  }
  return check(
    isUsed,
    gettext("The seed that this browser sent is among the players' seeds."),
    fill(gettext("The seed that this browser sent, %(seed)s, is missing from the players' seeds."), { seed: owed }),
  );
}

function compare(whose, fromSeeds, recorded, write = String) {
  const blanks = { whose, dealt: write(fromSeeds), recorded: write(recorded) };
  return check(
    JSON.stringify(fromSeeds) === JSON.stringify(recorded),
    // Translators: such as "Seat 1: 9♣ K♦, as recorded."
    fill(gettext("%(whose)s: %(dealt)s, as recorded."), blanks),
    fill(gettext("%(whose)s: the seeds give %(dealt)s, but the record has %(recorded)s."), blanks),
  );
}

const streamOf = ({ fairness }) => numberStream(fairness.server_seed, fairness.client_seed);

function dealAgain(record) {
  const next = shoe(streamOf(record), record.rules.decks ?? 1, record.fairness.discards);
  const order = [];
  return { order, ...redeal(record, () => (order.push(next()), order[order.length - 1])) };
}

// Every card that has left the shoe once this round is over.
export const trayAfter = (record) => [...(record.fairness.discards ?? []), ...dealAgain(record).order];

function* checkCards(record, before) {
  const gone = record.fairness.discards?.length;
  if (before) yield checkDiscards(record, before);
  else if (gone) {
    const words = gettext("This browser did not see the round before, so it takes the discards as given.");
    yield { passed: true, isUnseen: true, words };
  }
  const again = dealAgain(record);
  const shuffling = gone
    ? ngettext(
        "Shuffling the shoe, less its %(discards)s discard, with both seeds puts these cards on top: %(cards)s.",
        "Shuffling the shoe, less its %(discards)s discards, with both seeds puts these cards on top: %(cards)s.",
        gone,
      )
    : gettext("Shuffling with both seeds puts these cards on top: %(cards)s.");
  yield { passed: true, words: fill(shuffling, { discards: gone, cards: spell(again.order) }) };
  for (const [index, hands] of again.seats.entries()) {
    const recorded = record.result.seats[index].hands.map((hand) => hand.cards);
    yield compare(fill(gettext("Seat %(number)s"), { number: index + 1 }), hands, recorded, spellHands);
  }
  yield compare(gettext("The dealer"), again.dealer, record.result.dealer, spell);
}

function* checkSecrets(record) {
  const below = streamOf(record);
  for (const [index, { secret }] of record.result.seats.entries()) {
    yield compare(fill(gettext("Seat %(number)s's secret number"), { number: index + 1 }), 1 + below(record.maximum), secret);
  }
}

// `seen` is what this browser saw and sent before the round, if it was there, and `before` the tray
// that it saw the round before leave.
export function checkRecord(record, seen, before) {
  const checks = [];
  try {
    const { fairness } = record;
    // Translators: this and the next follow "The record cannot be read:".
    if (![1, 2].includes(fairness.version)) throw new Error(fill(gettext("shuffle version %(version)s is not known"), fairness));
    if (fairness.version === 1 && fairness.discards?.length) throw new Error(gettext("shuffle version 1 has no discards"));
    checks.push(...checkSeeds(fairness, seen));
    // One by one, so that what was found stays if a later check cannot be made.
    for (const one of record.game === "guess" ? checkSecrets(record) : checkCards(record, before)) checks.push(one);
  } catch (error) {
    checks.push({ passed: false, words: fill(gettext("The record cannot be read: %(cause)s."), { cause: error.message }) });
  }
  return checks;
}
