// Shows a deck's cards in turn, and then asks for the count. Without this they are all laid out.
import { focusFirst } from "../common/focus.js";
import { gettext } from "../common/text.js";

const LEAD_IN_MS = 1500;

const controls = document.getElementById("controls");
let timer = null;

function flash() {
  clearTimeout(timer);
  const [deck, cue] = [document.querySelector("[data-card-ms]"), document.getElementById("cue")];
  if (!deck) return;
  const left = [...deck.children];
  // Each is due at a set time, so that slow drawing does not slow the deck.
  let due = performance.now() + LEAD_IN_MS;
  function next() {
    deck.querySelector(".up")?.classList.remove("up");
    const cards = left.shift();
    cue.textContent = cards ? "" : gettext("That was the last card");
    if (!cards) {
      controls.classList.remove("waiting");
      return focusFirst(controls);
    }
    cards.classList.add("up");
    due += cards.children.length * deck.dataset.cardMs;
    timer = setTimeout(next, due - performance.now());
  }
  controls.classList.add("waiting");
  timer = setTimeout(next, LEAD_IN_MS);
}

// Once the pictures are here.
addEventListener("load", flash);
document.addEventListener("regions:changed", ({ detail }) => detail.some(({ region }) => region.id === "shown") && flash());
document.addEventListener("htmx:configRequest", ({ detail }) => (detail.parameters.flashed = "yes"));
