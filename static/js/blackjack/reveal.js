// Shows new cards one by one on any page with a felt, and holds the rest of an update back until
// the last has landed. Only regions marked data-at-once are let through.
import { addCard, isDealer, namesIn, slideIn, stepsFor, turnOver } from "./cards.js";
import { tracking } from "../common/focus.js";
import { paced } from "./pace.js";
import { ignoreSecondClick } from "../common/presses.js";
import { markAltered, showUpdate } from "../common/regions.js";
import { play } from "../common/sound.js";
import { gettext } from "../common/text.js";

// How long each kind of step is looked at, at the normal pace.
const STEP_MS = { deal: 280, draw: 320, turn: 600, dealer: 600 };
const WHOLE_DEAL_MS = 2000;
const BEFORE_TURN_MS = 250;

const root = document.documentElement;
const back = document.querySelector("meta[name=card-back]").content;
const roundOf = (state) => state?.dataset.lastRound || state?.dataset.round;
const placesIn = (update) => [...update].filter(([region]) => region.matches(".dealer, .seat"));
const stateIn = (update) => update.get(document.getElementById("state"));

// The update that is being held back, and the steps left before it is shown.
let held = null;
let timer = null;

function isNewDeal(update) {
  const [state, fresh] = [document.getElementById("state"), stateIn(update)];
  if (state) return Boolean(fresh) && roundOf(fresh) !== roundOf(held?.update.get(state) ?? state);
  const isKept = (name, drawn) => name === "back" || namesIn(drawn).includes(name);
  return placesIn(update).some(([region, drawn]) => !namesIn(region).every((name) => isKept(name, drawn)));
}

function faceDown(card) {
  const cover = Object.assign(card.cloneNode(), { src: back, alt: gettext("Face-down card") });
  cover.dataset.card = "back";
  return cover;
}

// Lays a place out as it will be, but without its result or the cards that are still to come.
function setOut(region, copy, steps) {
  for (const step of steps) step.hand = step.card.parentNode;
  for (const { card, kind } of steps) {
    if (kind === "turn") card.replaceWith(faceDown(card));
    else card.remove();
  }
  for (const result of copy.querySelectorAll(".hand b")) result.remove();
  for (const hand of copy.querySelectorAll(".hand")) {
    hand.className = "hand";
    for (const name of ["data-outcome", "data-paid"]) hand.removeAttribute(name);
  }
  // Each total comes back with its hand's last card. The dealer's waits for the end.
  for (const [hand, lastStep] of new Map(steps.map((step) => [step.hand, step]))) {
    const total = hand.parentNode.querySelector(".total");
    const words = total.textContent;
    total.textContent = "";
    if (!isDealer(region)) lastStep.count = () => (total.textContent = words);
  }
  if (isDealer(region)) region.replaceChildren(...copy.childNodes);
  else region.querySelector(".hands").replaceWith(copy.querySelector(".hands"));
  for (const name of ["split", "resplit"]) region.classList.toggle(name, copy.classList.contains(name));
  markAltered(region);
}

function takeStep() {
  const step = held.steps.shift();
  if (!step) return finish();
  const { card, hand, kind, count } = step;
  if (kind === "turn") {
    hand.children[1].replaceWith(card);
    turnOver(card);
  } else {
    const isHole = held.steps.some((later) => later.card === card);
    addCard(hand, isHole ? faceDown(card) : card);
  }
  count?.();
  play(kind === "turn" ? "flip" : "card");
  const ms = kind === "deal" ? Math.min(STEP_MS.deal, WHOLE_DEAL_MS / held.dealt) : STEP_MS[kind];
  timer = setTimeout(takeStep, paced(ms + (held.steps[0]?.kind === "turn" ? BEFORE_TURN_MS : 0)));
}

function finish() {
  if (!held) return;
  const { update, answered } = held;
  clearTimeout(timer);
  held = timer = null;
  root.classList.remove("revealing", "dealing");
  showUpdate(update, answered);
}

// Everything is there at once. The viewer's own cards and the dealer's arrive first.
function showAtOnce(isNew) {
  const known = placesIn(held.update).map(([region]) => [region, isNew ? [] : namesIn(region)]);
  finish();
  const steps = stepsFor(known);
  steps.forEach(({ place, card, kind }, index) => {
    if (kind === "turn") turnOver(card);
    else slideIn(card, place.matches(".dealer, .mine") ? 0 : 50 * index);
  });
  if (steps.length) play("card");
}

// From the cards now on the felt, so that an update may overtake one that is still being shown.
function plan(isNew) {
  const copies = placesIn(held.update).map(([region, fresh]) => [region, document.importNode(fresh, true)]);
  held.steps = stepsFor(copies.map(([region, copy]) => [copy, isNew ? [] : namesIn(region)]));
  if (!held.steps.length) return;
  held.dealt ??= held.steps.filter(({ kind }) => kind === "deal").length;
  for (const [region, copy] of copies) {
    const steps = held.steps.filter(({ place }) => place === copy);
    if (isNew || steps.length) setOut(region, copy, steps);
  }
  root.classList.add("revealing");
  if (held.steps.some(({ kind }) => kind !== "draw")) root.classList.add("dealing");
  document.dispatchEvent(new Event("felt:set-out"));
}

document.addEventListener("regions:arriving", (event) => {
  const { update, answered } = event.detail;
  if (!held && !placesIn(update).length) return;
  event.preventDefault();
  const isNew = isNewDeal(update);
  if (isNew) finish();
  held ??= { update: new Map(), answered: new Set() };
  for (const [region, fresh] of update) held.update.set(region, fresh);
  for (const region of answered) held.answered.add(region);

  const isOnTheClock = stateIn(held.update)?.hasAttribute("data-my-turn");
  if (isOnTheClock || !paced(1) || document.querySelector(".replay")) return showAtOnce(isNew);
  plan(isNew);
  if (!held.steps.length && timer === null) return finish();
  const prompt = new Map([...held.update].filter(([region]) => "atOnce" in region.dataset));
  for (const region of prompt.keys()) held.update.delete(region);
  if (prompt.size) showUpdate(prompt, answered);
  if (timer === null) takeStep();
});

// A tap skips to the end. While the controls are out of sight, that is all that it does.
document.addEventListener("click", (event) => {
  if (!held || event.target.closest("[data-at-once], .switches")) return;
  const control = event.target.closest("a, button");
  const isUnseen = root.matches(".dealing") && event.target.closest(".rail");
  const findAgain = control && tracking(control);
  finish();
  if (control?.isConnected && !isUnseen) return;
  if (event.target.closest(".felt") || !event.target.isConnected) ignoreSecondClick(event);
  if (!control && !isUnseen) return;
  event.preventDefault();
  event.stopPropagation();
  if (!isUnseen) findAgain()?.click();
}, true);

document.addEventListener("keydown", (event) => {
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift";
  if (!held || event.repeat || isModified || event.target.closest("[data-at-once], .switches")) return;
  // These would go on to press whatever takes the focus.
  if (root.matches(".dealing") && ["Enter", " "].includes(event.key)) event.preventDefault();
  finish();
}, true);

document.addEventListener("visibilitychange", finish);
