// The coach's enhancements. Hints, verdicts and the calculator are otherwise plain htmx.

// Shortcuts pause in a box, but the bet box has the focus just when a hint is wanted.
document.addEventListener("keydown", (event) => {
  if (event.key !== "?" || !event.target.matches(".betting input")) return;
  const hint = document.querySelector('[aria-keyshortcuts="?"]');
  if (!hint || document.documentElement.classList.contains("no-keys")) return;
  event.preventDefault();
  if (!event.repeat) hint.click();
});

// The calculator's address follows its form, so that an answer can be shared or reloaded.
document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, successful } }) => {
  if (successful && "keepsAddress" in elt.dataset) history.replaceState(null, "", xhr.responseURL);
});

// Nobody asked for the verdict, so its failure raises no alarm: the link to the review stays.
for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, (event) => event.target.matches(".verdict") && event.stopImmediatePropagation(), true);
}
