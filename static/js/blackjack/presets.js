// A preset fills in a form's Casino rules, and the list names whichever preset they match.
import { fill, gettext } from "../common/text.js";

const rulesOf = (option) => [...new URLSearchParams(option.dataset.rules ?? "")];
const edges = new Map();

function nameMatch(list) {
  const fits = (option) => option.value && rulesOf(option).every(([name, value]) => list.form.elements[name].value === value);
  list.value = [...list.options].find(fits)?.value ?? "";
}

// Each takes the server a moment, so they are asked for one by one, once a list is in view.
async function showEdges(list) {
  for (const option of list.querySelectorAll("[data-rules]")) {
    const url = `${list.dataset.edges}${option.value}/edge/`;
    if (!edges.has(url)) edges.set(url, fetch(url).then((response) => response.ok && response.text(), () => false));
    const edge = await edges.get(url);
    // Translators: a set of rules, and the house's edge under them as a percentage.
    if (edge) option.label = fill(gettext("%(name)s (edge %(edge)s)"), { name: option.text, edge });
  }
}

const inView = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) showEdges(target);
});

function watchLists() {
  inView.disconnect();
  for (const list of document.querySelectorAll("select[data-edges]")) {
    nameMatch(list);
    inView.observe(list);
  }
}

// While capturing, so that a form which is sent on every change is filled in first.
document.addEventListener("change", ({ target }) => {
  const list = target.form?.querySelector("select[data-edges]");
  if (!list) return;
  if (target !== list) return nameMatch(list);
  for (const [name, value] of rulesOf(list.selectedOptions[0])) list.form.elements[name].value = value;
}, true);
document.addEventListener("regions:changed", watchLists);
document.addEventListener("reset", () => setTimeout(watchLists));
addEventListener("pageshow", watchLists);
watchLists();
