// What this browser was shown, and what it sent, before each of its latest rounds.
import { recall, remember } from "../common/storage.js";

const KEPT = 200;
// Browsers already hold their rounds under this name. The oldest of them have no `accepted`.
const STORED_AS = "promises";

const notedFor = (round, noted = recall(STORED_AS, [])) => noted.find((one) => one.round === round);

export function noteCommitment(round, commitment, seed) {
  const noted = recall(STORED_AS, []);
  const earlier = notedFor(round, noted);
  // After a retry either seed may be the one that arrived. The first commitment stands.
  if (earlier) earlier.seeds.push(seed);
  else noted.push({ round, commitment, seeds: [seed] });
  remember(STORED_AS, noted.slice(-KEPT));
}

export function noteAccepted(round, seed, seat) {
  const noted = recall(STORED_AS, []);
  remember(STORED_AS, noted.map((one) => (one.round === round ? { ...one, accepted: { seed, seat } } : one)));
}

// What to hold a round to, for someone who played it from `seat`. A seed is owed only if the server
// took it for that seat: the player may have left, and joined again from another device.
export function expectedOf(round, seat) {
  const noted = notedFor(round);
  if (!noted) return null;
  const { commitment, seeds, accepted } = noted;
  return { commitment, seeds, owed: seat && accepted?.seat === seat ? accepted.seed : null };
}
