// The fair shuffle, version 1, written apart from the server's so that it can check it.
import { fromHex, hmac } from "./sha256.js";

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

// Gives draw(): the next card.
export function shoe(below, decks) {
  const left = [];
  return function draw() {
    if (!left.length) for (let i = 0; i < decks; i++) left.push(...DECK);
    const chosen = below(left.length);
    [left[0], left[chosen]] = [left[chosen], left[0]];
    return left.shift();
  };
}
