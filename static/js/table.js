// A table's page.
import "./cards.js";
import "./turn.js";
import "./stream.js";
import "./witness.js";
import { focusFirst } from "./regions.js";

function follow(log) {
  log.scrollTop = log.scrollHeight;
}

// Reads out the game's new lines, and the question when that has changed.
let asked = document.querySelector("label[for=answer]")?.textContent;
function announce(talk) {
  const lines = [...talk.children];
  const replies = lines.slice(lines.findLastIndex((line) => line.matches(".you")) + 1);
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

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.amount) return;
  const box = target.form.elements.amount;
  box.value = target.dataset.amount;
  box.removeAttribute("aria-invalid");
});

document.querySelectorAll("[data-follow]").forEach(follow);
if (matchMedia("(hover: hover)").matches) focusFirst(document.getElementById("controls"));
