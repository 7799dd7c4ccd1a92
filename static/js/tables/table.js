// A table's page.
import "../blackjack/bet.js";
import "./chat.js";
import "./in_view.js";
import "../blackjack/rules_form.js";
import "../rooms/turn.js";
import "../rooms/stream.js";
import "./witness.js";
import { focusFirst, hasKeyboard } from "../common/focus.js";

function follow(log) {
  log.scrollTop = log.scrollHeight;
}

// Reads out the game's new lines, and the question when that has changed.
let asked = document.querySelector("label[for=answer]")?.textContent;
function announce(talk) {
  const lines = [...talk.children];
  const replies = lines.slice(lines.map((line) => line.matches(".you")).lastIndexOf(true) + 1);
  const question = document.querySelector("label[for=answer]")?.textContent;
  const words = [...replies.map((line) => line.textContent), question === asked ? "" : question];
  asked = question;
  const announcer = document.getElementById("announcer");
  announcer.textContent = words.join(" ");
  // Cleared, so that a second "Too high." is read out too.
  clearTimeout(announce.timer);
  announce.timer = setTimeout(() => (announcer.textContent = ""), 1500);
}

document.addEventListener("regions:changed", ({ detail }) => {
  for (const { region } of detail) {
    if ("follow" in region.dataset) follow(region);
    if ("announce" in region.dataset) announce(region);
  }
});

// The latest reply stays in view when a keyboard takes half the screen.
for (const log of document.querySelectorAll("[data-follow]")) new ResizeObserver(() => follow(log)).observe(log);
if (hasKeyboard.matches && !document.querySelector("[autofocus]")) focusFirst(document.getElementById("controls"));
