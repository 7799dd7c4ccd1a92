// While a slow question is being answered, the page says so and hides the last question's answer.
// The forms and links that ask one are marked data-waits, and the answer is marked data-answer.
import { gettext } from "./text.js";

const NOTES = {
  yes: gettext("Working it out…"),
  failed: gettext("No answer came, so the last one is hidden. Please ask again."),
  no: "",
};
const main = document.getElementById("main");
let latest = null;

function show(state) {
  main.dataset.waiting = state;
  document.getElementById("waiting").textContent = NOTES[state];
}

document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey, altKey }) => {
  // With one of these keys, the link opens somewhere else.
  if (target.closest("a[data-waits]") && !(ctrlKey || metaKey || shiftKey || altKey)) show("yes");
});

document.addEventListener("submit", ({ target, defaultPrevented }) => {
  if ("waits" in target.dataset && !defaultPrevented) show("yes");
});

document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
  if (!("waits" in elt.dataset)) return;
  latest = xhr;
  show("yes");
  xhr.addEventListener("loadend", () => {
    // A request that was replaced ends before the new one is sent.
    setTimeout(() => xhr === latest && show(xhr.status === 200 ? "no" : "failed"));
  });
});
