// Draws each stake as a stack of chips, and moves the chips to whoever won them.
import { animateFrom, paced } from "./pace.js";
import { play } from "../common/sound.js";

// In cents, largest first. Each has a colour in chips.css.
const VALUES = [100_000, 50_000, 10_000, 2500, 1000, 500, 200, 100];
const TALLEST = 8;
const TRAVEL_MS = 550;
const SPARKS = 14;

const element = (tag, className) => Object.assign(document.createElement(tag), { className });

export function stackOf(cents) {
  const stack = element("span", "chip-stack");
  for (let left = cents; left > 0 && stack.children.length < TALLEST; ) {
    const value = VALUES.find((one) => one <= left) ?? left;
    stack.appendChild(element("i", "")).dataset.chip = value / 100;
    left -= value;
  }
  return stack;
}

// Where a hand's chips lie, or those of a seat that has no cards yet.
export function spotOf(place) {
  return place.querySelector(".chip-spot") ?? place.appendChild(element("span", "chip-spot"));
}

// What is left on a hand: its stake and any winnings, or as much as came back.
function layChips() {
  for (const hand of document.querySelectorAll(".seat [data-stake]")) {
    if (hand.querySelector(".chip-spot")) continue;
    const stake = Number(hand.dataset.stake);
    const paid = Number(hand.dataset.paid ?? stake);
    spotOf(hand).append(...[Math.min(stake, paid), paid - stake].filter((cents) => cents > 0).map(stackOf));
  }
}

function towards(target, stack) {
  const [to, from] = [target, stack].map((one) => one.getBoundingClientRect());
  return `translate(${to.left + to.width / 2 - from.left - from.width / 2}px, ${to.bottom - from.bottom}px)`;
}

function pay(hand) {
  const gain = hand.dataset.paid - hand.dataset.stake;
  const dealer = document.querySelector(".dealer .cards");
  if (gain > 0) {
    const winnings = spotOf(hand).lastChild;
    animateFrom(winnings, { transform: towards(dealer, winnings), opacity: 0.3 }, TRAVEL_MS);
  } else if (gain < 0 && paced(TRAVEL_MS)) {
    const lost = spotOf(hand).appendChild(stackOf(-gain));
    const away = [{ opacity: 1, offset: 0.7 }, { transform: towards(dealer, lost), opacity: 0 }];
    lost.animate(away, { duration: paced(TRAVEL_MS), easing: "ease-in" }).onfinish = () => lost.remove();
  }
  animateFrom(hand.querySelector("b"), { transform: "scale(0.4)", opacity: 0 }, 200);
}

function celebrate(hand) {
  if (!paced(1)) return;
  const burst = hand.appendChild(element("span", "burst"));
  for (let index = 0; index < SPARKS; index++) burst.appendChild(element("i", "")).style.setProperty("--turn", index / SPARKS);
  burst.addEventListener("animationend", () => burst.remove());
}

// The round that has been paid, so that drawing it again does not pay it again.
const settledRound = () => document.querySelector("[data-outcome], #progress .found") && document.getElementById("state")?.dataset.lastRound;
let paidRound = settledRound();

document.addEventListener("regions:changed", () => {
  layChips();
  const round = settledRound();
  if (!round || round === paidRound) return;
  paidRound = round;
  const hands = document.querySelectorAll("[data-outcome][data-paid]");
  hands.forEach(pay);
  document.querySelectorAll("[data-outcome=blackjack]").forEach(celebrate);
  if (hands.length) play("chips");
  if (document.querySelector("[data-hand=mine][data-outcome=blackjack]")) play("blackjack");
  else if (document.querySelector(".status.won, #progress .found")) play("win");
});
document.addEventListener("felt:set-out", layChips);
layChips();
