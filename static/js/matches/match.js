// A match's page, and its screen.
import "../rooms/turn.js";
import { refresh } from "../rooms/stream.js";
import { focusFirst, hasKeyboard } from "../common/focus.js";
import { play } from "../common/sound.js";

const state = document.getElementById("state");
const controls = document.getElementById("controls");
const moment = () => `${state.dataset.phase} ${state.dataset.round}`;
let shown = moment();

document.addEventListener("regions:changed", ({ detail }) => {
  // Only for someone who was here when it opened: a later visitor came for these results.
  if (detail.some(({ region }) => region === controls)) controls.querySelector("[data-rematch]")?.click();
  if (moment() === shown) return;
  shown = moment();
  const { phase } = state.dataset;
  if (phase === "ended") play("blackjack");
  if (phase === "reveal" && document.querySelector("#status.won")) play("win");
  // Whoever was reading the standings must not miss the next hand.
  if (phase !== "reveal") scrollTo(0, 0);
});

// Someone who has missed hands is waited for again at the first sign that they are back.
for (const name of ["pointerdown", "pointermove", "keydown"]) {
  document.addEventListener(name, () => {
    if (!("away" in state.dataset)) return;
    delete state.dataset.away;
    refresh();
  });
}

if (hasKeyboard.matches) focusFirst(controls);
