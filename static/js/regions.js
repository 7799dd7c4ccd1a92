// Applies a fragment by replacing only the [data-region] elements that changed.
// A region's own element always stays, so live regions keep announcing.

const signatures = new WeakMap();
const hasKeyboard = matchMedia("(hover: hover)");

// What the server drew, less the parts that differ on every drawing.
function signature(region) {
  const copy = region.cloneNode(true);
  for (const input of copy.querySelectorAll("input:not([name=step], [name=do])")) {
    for (const name of ["value", "aria-invalid", "aria-describedby"]) input.removeAttribute(name);
  }
  return copy.outerHTML;
}

function isStale(fragment) {
  const version = (root) => Number(root.querySelector("#state")?.dataset.version ?? 0);
  return version(fragment) < version(document);
}

function isTyped(field) {
  if (field.tagName === "SELECT") return true;
  return field.value !== field.defaultValue || field.hasAttribute("aria-invalid");
}

// Something that stays the same about a control from one drawing to the next.
function identity(control) {
  return control.id || `${control.form?.elements.do?.value}|${control.getAttribute("href")}|${control.textContent}`;
}

export function focusFirst(region) {
  const first = region.querySelector("[data-first]");
  // On a phone, focusing the bet would cover the cards with a keyboard.
  const isWelcome = first?.tagName !== "INPUT" || hasKeyboard.matches || "keepKeyboard" in first.dataset;
  if (first && isWelcome) {
    first.focus({ preventScroll: true });
    first.select?.();
  } else {
    // Not a move's button: a spare Enter must not play the hand.
    region.tabIndex = -1;
    region.focus({ preventScroll: true });
  }
}

function replace(region, fresh, keepTyping) {
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  const fields = keepTyping ? [...region.querySelectorAll("input[id], select[id]")] : [];
  const kept = fields.filter((field) => field === focused || isTyped(field));
  const focusedAs = focused && focused !== region && identity(focused);
  const selection = [focused?.selectionStart, focused?.selectionEnd];

  for (const name of region.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "tabindex") region.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) region.setAttribute(name, value);
  region.replaceChildren(...fresh.childNodes);
  htmx.process(region);

  for (const field of kept) {
    const twin = region.querySelector(`#${CSS.escape(field.id)}`);
    if (twin) twin.value = field.value;
  }
  if (!focused) return;
  const twin = [...region.querySelectorAll("a, button, input, select")].find((one) => identity(one) === focusedAs);
  if (twin && (keepTyping || twin.tagName !== "INPUT")) {
    twin.focus({ preventScroll: true });
    if (selection[0] != null) twin.setSelectionRange(...selection);
  } else {
    focusFirst(region);
  }
}

// `origin` is the region whose form this answers: it is always redrawn, as the server gave it.
export function applyFragment(fragment, origin = null) {
  const stale = isStale(fragment);
  const changed = [];
  for (const fresh of fragment.querySelectorAll("[data-region]")) {
    const region = document.getElementById(fresh.id);
    const isNotice = fresh.matches("[role=alert]");
    if (!region || (stale && !isNotice)) continue;
    const drawn = signature(fresh);
    if (drawn === signatures.get(region) && region !== origin && !isNotice) continue;
    signatures.set(region, drawn);
    changed.push({ region, before: [...region.querySelectorAll("[data-card]")] });
    replace(region, fresh, region !== origin);
  }
  document.dispatchEvent(new CustomEvent("regions:changed", { detail: changed }));
}

for (const region of document.querySelectorAll("[data-region]")) signatures.set(region, signature(region));
