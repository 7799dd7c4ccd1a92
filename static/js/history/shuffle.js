// The fair shuffle, versions 1 and 2, written apart from the server's so that it can check it.
import { fromHex, hmac } from "./sha256.js";
import { fill, gettext } from "../common/text.js";

const DECK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

// Gives below(n): the next number from 0 to n - 1.
export function numberStream(serverSeed, clientSeed) {
  const numbers = [];
  let block = 0;
  return function below(bound) {
    const n = BigInt(bound);
    for (;;) {
      if (!numbers.length) {
        const message = new TextEncoder().encode(`${clientSeed}:${block++}`);
        const digest = new DataView(hmac(fromHex(serverSeed), message).buffer);
        numbers.push(...[0, 8, 16, 24].map((at) => digest.getBigUint64(at)));
      }
      const number = numbers.shift();
      if (number < 2n ** 64n - (2n ** 64n % n)) return Number(number % n);
    }
  };
}

// Gives draw(): the next card. The first shoe lacks the discards, and any that follows it is full.
export function shoe(below, decks, discards = []) {
  const left = [];
  const refill = () => left.push(...Array(decks).fill(DECK).flat());
  refill();
  for (const card of discards) {
    if (!left.includes(card)) {
      // Translators: this follows "The record cannot be read:".
      throw new Error(fill(gettext("the discards have more copies of %(card)s than the shoe does"), { card }));
    }
    left.splice(left.indexOf(card), 1);
  }
  return function draw() {
    if (!left.length) refill();
    const chosen = below(left.length);
    [left[0], left[chosen]] = [left[chosen], left[0]];
    return left.shift();
  };
}
