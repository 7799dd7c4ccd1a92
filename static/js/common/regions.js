// Applies a fragment by redrawing only the [data-region] elements that changed.
// A region's own element always stays, so live regions keep announcing.
import { holdingFocus } from "./focus.js";
import { isListOpen, keepTyping, updateFields } from "./fields.js";

const signatures = new WeakMap();
const behindOpenList = new Map();
const versionOf = (root) => Number(root.querySelector("#state")?.dataset.version ?? 0);
let newest = versionOf(document);

// The markup, less what the `fields` hold.
function outline(region, fields) {
  const copy = region.cloneNode(true);
  for (const input of copy.querySelectorAll(fields)) {
    for (const name of ["value", "aria-invalid", "aria-describedby"]) input.removeAttribute(name);
  }
  for (const form of copy.querySelectorAll(".htmx-request")) htmx.removeClass(form, "htmx-request");
  return copy;
}

// What the server drew, less the parts that differ on every drawing.
const signature = (region) => outline(region, "input:not([type=hidden]), [name=key], [name=csrfmiddlewaretoken]").outerHTML;

function redraw(region, fresh, isAnswer) {
  for (const name of region.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "tabindex") region.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) region.setAttribute(name, value);
  // Controls that stay the same stay in place, so that a phone keeps its keyboard open.
  if (region.querySelector("form") && outline(region, "input").innerHTML === outline(fresh, "input").innerHTML) {
    return updateFields(region, fresh, isAnswer);
  }
  holdingFocus(region, () => keepTyping(region, isAnswer, () => region.replaceChildren(...fresh.childNodes)));
  htmx.process(region);
}

// `update` maps each region to its fresh drawing. Those in `answered` are redrawn even if unchanged.
export function showUpdate(update, answered = new Set()) {
  const changed = [];
  for (const [region, fresh] of update) {
    behindOpenList.delete(region);
    const drawn = signature(fresh);
    if (drawn === signatures.get(region) && !answered.has(region)) continue;
    if (isListOpen(region) && !answered.has(region)) {
      behindOpenList.set(region, fresh);
      continue;
    }
    signatures.set(region, drawn);
    changed.push({ region, isAnswer: answered.has(region) });
    redraw(region, fresh, answered.has(region));
  }
  document.dispatchEvent(new CustomEvent("regions:changed", { detail: changed }));
}

// For a region that a script has altered: the next drawing replaces it, whatever it is.
export const markAltered = (region) => signatures.delete(region);

// `origin` is the region whose form this answers, or <main> for a form outside any. A push has none.
// A listener may cancel "regions:arriving", and show the update itself when it is ready.
export function applyFragment(fragment, origin = null) {
  const isStale = fragment.querySelector("#state") !== null && versionOf(fragment) < newest;
  newest = Math.max(newest, versionOf(fragment));
  const update = new Map();
  const answered = new Set();
  for (const fresh of fragment.querySelectorAll("[data-region]")) {
    const region = document.getElementById(fresh.id);
    if (!region) continue;
    if (fresh.matches("[role=alert]")) {
      if (!origin || fresh.id !== (origin.dataset.notice ?? "notice")) continue;
      answered.add(region);
    } else if (isStale && !(region === origin && "atOnce" in region.dataset)) {
      continue;
    }
    if (region === origin) answered.add(region);
    update.set(region, fresh);
  }
  const arriving = new CustomEvent("regions:arriving", { cancelable: true, detail: { update, answered, origin } });
  if (document.dispatchEvent(arriving)) showUpdate(update, answered);
}

export function parseFragment(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

document.addEventListener("list:closed", () => behindOpenList.size && showUpdate(new Map(behindOpenList)));
for (const region of document.querySelectorAll("[data-region]")) signatures.set(region, signature(region));
