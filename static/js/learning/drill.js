// A drill goes on by itself after a right answer, and runs each hand's clock.
// Neither starts on arrival, when the player may not be looking at the cards.
import { fill, gettext } from "../common/text.js";

const PRAISE_MS = 900;
const TICK_MS = 100;

const controls = document.getElementById("controls");
const clock = document.getElementById("drill-clock");
const idleWords = clock?.querySelector("span").textContent;
let timer = null;

function showClock(share, words) {
  clock.querySelector("progress").value = share;
  clock.querySelector("span").textContent = words;
}

function runClock(tooSlow) {
  const whole = clock.dataset.seconds * 1000;
  let left = whole;
  function tick() {
    showClock(left / whole, fill(gettext("Waiting for your answer: %(seconds)s s"), { seconds: Math.ceil(left / 1000) }));
    if (left <= 0) return htmx.trigger(tooSlow, "submit");
    if (!document.hidden) left -= TICK_MS;
    timer = setTimeout(tick, TICK_MS);
  }
  tick();
}

// An answer that is on its way was in time.
controls.addEventListener("submit", () => clearTimeout(timer), true);

document.addEventListener("regions:changed", ({ detail }) => {
  if (!detail.some(({ region }) => region === controls)) return;
  clearTimeout(timer);
  if (clock) showClock(1, idleWords);
  const [onward, tooSlow] = [controls.querySelector("[data-goes-on]"), document.getElementById("too-slow")];
  if (onward) timer = setTimeout(() => onward.click(), PRAISE_MS);
  else if (tooSlow && clock) runClock(tooSlow);
});
