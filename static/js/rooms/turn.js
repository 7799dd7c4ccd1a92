// The countdown, and the cues that it is your turn.
import { play } from "../common/sound.js";
import { fill, gettext } from "../common/text.js";

const title = document.title;
const clock = document.getElementById("clock");
let wasMyTurn = false;

// The server sends the time left, not the deadline: this device's clock may be wrong.
// It counts from its arrival, however long the cards then take to be shown.
function wind(drawn) {
  if (drawn?.dataset.remaining) drawn.dataset.endsAt = Date.now() + Number(drawn.dataset.remaining);
}

function tick() {
  if (!clock.dataset.endsAt) return;
  const left = Math.max(0, clock.dataset.endsAt - Date.now());
  clock.querySelector("progress").value = left;
  // Translators: the seconds left on a clock. Keep it short.
  clock.querySelector("span").textContent = fill(gettext("%(seconds)s s"), { seconds: Math.ceil(left / 1000) });
}

function cue() {
  const isMyTurn = "myTurn" in document.getElementById("state").dataset;
  document.title = isMyTurn ? fill(gettext("Your turn! %(title)s"), { title }) : title;
  if (isMyTurn && !wasMyTurn) play("turn");
  wasMyTurn = isMyTurn;
}

if (clock) {
  wind(clock);
  cue();
  addEventListener("regions:arriving", ({ detail }) => wind(detail.update.get(clock)), true);
  document.addEventListener("regions:changed", () => (tick(), cue()));
  setInterval(tick, 200);
}
