// Checks a round's record, and says what it did in plain words.
import { checkDiscards } from "../tables/discards.js";
import { redeal } from "./redeal.js";
import { fromHex, hex, sha256 } from "./sha256.js";
import { numberStream, shoe } from "./shuffle.js";

const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const spell = (cards) => cards.map((card) => card[0].replace("T", "10") + SUITS[card[1]]).join(" ");
const spellHands = (hands) => hands.map(spell).join(" and ") || "no hand";

const check = (passed, ifPassed, ifFailed) => ({ passed, words: passed ? ifPassed : ifFailed });

function* checkSeeds({ server_seed: seed, client_seed: clientSeed, commitment }, seen) {
  const digest = hex(sha256(fromHex(seed)));
  yield check(
    digest === commitment,
    `The SHA-256 of the server seed is ${digest}. That is the commitment, so the seed was not changed.`,
    `The SHA-256 of the server seed is ${digest}, which is not the commitment.`,
  );
  if (!seen) return;
  yield check(
    seen.commitment === commitment,
    "This browser was shown the same commitment before the round.",
    `Before the round, this browser was shown another commitment: ${seen.commitment}.`,
  );
  yield checkOwnSeed(clientSeed.split(":"), seen);
}

function checkOwnSeed(used, { seeds, owed }) {
  const isUsed = (owed ? [owed] : seeds).some((mine) => used.includes(mine));
  if (!isUsed && !owed) {
    const words = "No seed from this browser is known to have been accepted for this round, so none is looked for.";
    return { passed: true, isUnconfirmed: true, words };
  }
  return check(
    isUsed,
    "The seed that this browser sent is among the players' seeds.",
    `The seed that this browser sent, ${owed}, is missing from the players' seeds.`,
  );
}

function compare(whose, fromSeeds, recorded) {
  return check(
    fromSeeds === recorded,
    `${whose}: ${fromSeeds}, as recorded.`,
    `${whose}: the seeds give ${fromSeeds}, but the record has ${recorded}.`,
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
    const words = "This browser did not see the round before, so it takes the discards as given.";
    yield { passed: true, isUnseen: true, words };
  }
  const again = dealAgain(record);
  const what = gone ? `the shoe, less its ${gone} discards, ` : "";
  yield { passed: true, words: `Shuffling ${what}with both seeds puts these cards on top: ${spell(again.order)}.` };
  for (const [index, hands] of again.seats.entries()) {
    const recorded = record.result.seats[index].hands.map((hand) => hand.cards);
    yield compare(`Seat ${index + 1}`, spellHands(hands), spellHands(recorded));
  }
  yield compare("The dealer", spell(again.dealer), spell(record.result.dealer));
}

function* checkSecrets(record) {
  const below = streamOf(record);
  for (const [index, { secret }] of record.result.seats.entries()) {
    yield compare(`Seat ${index + 1}'s secret number`, 1 + below(record.maximum), secret);
  }
}

// `seen` is what this browser saw and sent before the round, if it was there, and `before` the tray
// that it saw the round before leave.
export function checkRecord(record, seen, before) {
  const checks = [];
  try {
    const { fairness } = record;
    if (![1, 2].includes(fairness.version)) throw new Error(`shuffle version ${fairness.version} is not known`);
    if (fairness.version === 1 && fairness.discards?.length) throw new Error("shuffle version 1 has no discards");
    checks.push(...checkSeeds(fairness, seen));
    // One by one, so that what was found stays if a later check cannot be made.
    for (const one of record.game === "guess" ? checkSecrets(record) : checkCards(record, before)) checks.push(one);
  } catch (error) {
    checks.push({ passed: false, words: `The record cannot be read: ${error.message}.` });
  }
  return checks;
}
