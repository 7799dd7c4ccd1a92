// Which cards are new to the felt, in the order that they were dealt, and how a card arrives.
import { animateFrom } from "./pace.js";

const cardsIn = (root) => [...root.querySelectorAll("[data-card]")];
export const namesIn = (root) => cardsIn(root).map((card) => card.dataset.card);
export const isDealer = (place) => place.matches(".dealer");

// The cards of a dealer or a seat that are not among those `known`.
function newCards(place, known) {
  const left = [...known];
  const cards = cardsIn(place);
  // After a split, the cards that were there already are the first of each hand.
  const firsts = cards.filter((card) => !card.previousElementSibling);
  const old = [...new Set([...firsts, ...cards])].filter((card) => {
    const index = left.indexOf(card.dataset.card);
    return index >= 0 && left.splice(index, 1);
  });
  return cards.filter((card) => !old.includes(card));
}

// `places` maps the dealer and each seat to the names of the cards that it has shown so far.
// Gives a step for each card to come: its kind is "deal", "draw", "turn" or "dealer".
export function stepsFor(places) {
  const steps = [];
  for (const [place, known] of places) {
    const all = cardsIn(place);
    for (const card of newCards(place, known)) {
      const index = all.indexOf(card);
      const add = (kind, order) => steps.push({ place, card, kind, order });
      const isOpening = index < 2 && known.length < 2;
      if (!isDealer(place)) add(isOpening ? "deal" : "draw", isOpening ? 2 * index : 4);
      else if (index > 1) add("dealer", 6);
      else if (isOpening) add("deal", 2 * index + 1);
      if (isDealer(place) && index === 1 && card.dataset.card !== "back") add("turn", 5);
    }
  }
  return steps.sort((one, other) => one.order - other.order);
}

// From the shoe, at the felt's top right. It starts inside the felt, so that the page never widens.
export function slideIn(card, delay = 0) {
  const [felt, to] = [card.closest(".felt") ?? document.body, card].map((one) => one.getBoundingClientRect());
  const across = Math.max(0, Math.min(felt.right - to.right - to.width / 2, 3 * to.width));
  const transform = `translate(${across}px, ${Math.max(felt.top - to.top, -2 * to.height)}px) rotate(12deg)`;
  animateFrom(card, { transform, opacity: 0 }, 240, delay);
}

export function turnOver(card) {
  animateFrom(card, { transform: "perspective(30rem) rotateY(90deg)" }, 240);
}

// Adds a card to a hand, whose other cards glide aside.
export function addCard(hand, card) {
  const others = [...hand.children].map((one) => [one, one.getBoundingClientRect().left]);
  hand.append(card);
  for (const [one, left] of others) {
    if (one.getAnimations().length) continue;
    animateFrom(one, { transform: `translateX(${left - one.getBoundingClientRect().left}px)` }, 200);
  }
  slideIn(card);
}
