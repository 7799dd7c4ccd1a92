// The coach's enhancements. Hints, verdicts and the calculator are otherwise plain htmx.

// The calculator's address follows its form, so that an answer can be shared or reloaded.
document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, successful } }) => {
  if (!successful || !("keepsAddress" in elt.dataset)) return;
  history.replaceState(null, "", xhr.responseURL);
  // The same refusal again redraws nothing, so notices.js would not show it.
  document.querySelector("#best .error")?.scrollIntoView({ block: "nearest" });
});

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());
