// How fast the cards move: a choice that this browser remembers.
import { recall, remember } from "../common/storage.js";
import { gettext } from "../common/text.js";

const SCALES = { normal: 1, fast: 0.45, instant: 0 };
const NAMES = Object.keys(SCALES);
// Translators: these three follow "Pace:", which is how fast the cards move.
const LABELS = { normal: gettext("normal"), fast: gettext("fast"), instant: gettext("instant") };
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

const chosen = () => NAMES.find((name) => name === recall("pace")) ?? NAMES[0];

// A time at the normal pace, as it should be now. Zero means that nothing moves.
export const paced = (ms) => (wantsStillness.matches || document.hidden ? 0 : ms * SCALES[chosen()]);

// Moves an element from `start` to where it lies.
export function animateFrom(element, start, ms, delay = 0) {
  if (!paced(ms)) return;
  element.animate([{ ...start, offset: 0 }], { duration: paced(ms), delay: paced(delay), easing: "ease-out", fill: "backwards" });
}

function showChoice() {
  document.documentElement.dataset.pace = chosen();
  for (const name of document.querySelectorAll("[data-pace-switch] span")) name.textContent = LABELS[chosen()];
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-pace-switch]")) return;
  remember("pace", NAMES[(NAMES.indexOf(chosen()) + 1) % NAMES.length]);
  showChoice();
});
document.addEventListener("regions:changed", showChoice);
showChoice();
