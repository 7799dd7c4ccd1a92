// What this browser was shown, and what it sent, before each of its latest rounds.
import { recall, remember } from "./storage.js";

const KEPT = 200;

export function notePromise(round, commitment, seed) {
  const promises = recall("promises", []);
  const earlier = promises.find((one) => one.round === round);
  // After a retry either seed may be the one that arrived. The first commitment stands.
  if (earlier) earlier.seeds.push(seed);
  else promises.push({ round, commitment, seeds: [seed] });
  remember("promises", promises.slice(-KEPT));
}

export function forgetPromise(round) {
  remember("promises", recall("promises", []).filter((one) => one.round !== round));
}

export function promiseFor(round) {
  return recall("promises", []).find((one) => one.round === round);
}
