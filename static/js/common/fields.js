// Keeps what was typed or chosen while regions are redrawn around it.
// A box marked data-message is emptied as it is sent, so that the next line can be typed at once.

const leftAtSending = new WeakMap();
let openList = null;

export const isListOpen = (region) => region.contains(openList);

export function noteSending(form) {
  for (const box of form.querySelectorAll("input[id]")) {
    if ("message" in box.dataset) box.value = "";
    leftAtSending.set(box, box.value);
  }
}

// Puts back a message that did not get through, ahead of whatever has been typed since.
export function withUnsent(box, unsent) {
  if (box.inputMode === "numeric") return box.value || unsent;
  return [unsent, box.value].filter(Boolean).join(" ");
}

// What a field should hold, when the server has drawn it holding `drawn`.
function valueFor(field, drawn, isAnswer) {
  if (field.tagName === "SELECT") {
    const drawnBefore = field.querySelector("[selected]") ?? field.options[0];
    return isAnswer || field.value === drawnBefore?.value ? drawn : field.value;
  }
  if (isAnswer && "message" in field.dataset) return withUnsent(field, drawn);
  if (isAnswer) return field.value === (leftAtSending.get(field) ?? field.value) ? drawn : field.value;
  const isTyped = field.value !== field.defaultValue || field.hasAttribute("aria-invalid");
  return isTyped || field === document.activeElement ? field.value : drawn;
}

export function keepTyping(region, isAnswer, redraw) {
  const fields = [...region.querySelectorAll("input[id], select[id]")];
  const focused = document.activeElement;
  const kept = new Set(fields.filter((field) => field === focused && !isAnswer));
  redraw();
  for (const field of fields) {
    const twin = document.getElementById(field.id);
    // A choice that has left the list leaves it blank, rather than on someone else.
    if (twin && !twin.matches(":disabled")) twin.value = kept.has(field) ? field.value : valueFor(field, twin.value, isAnswer);
  }
}

// For two drawings that differ only in what their inputs hold.
export function updateFields(region, fresh, isAnswer) {
  const twins = fresh.querySelectorAll("input");
  region.querySelectorAll("input").forEach((field, index) => {
    const twin = twins[index];
    if (field.type === "hidden") {
      // A key lasts until it is answered, so that sending again cannot count twice.
      if (isAnswer || field.name !== "key") field.value = twin.value;
      return;
    }
    const value = valueFor(field, twin.value, isAnswer);
    field.defaultValue = twin.defaultValue;
    if (field.value !== value) field.value = value;
    if (!isAnswer) return;
    for (const name of ["aria-invalid", "aria-describedby"]) {
      if (twin.hasAttribute(name)) field.setAttribute(name, twin.getAttribute(name));
      else field.removeAttribute(name);
    }
    if (field === document.activeElement && value === twin.value) field.select();
  });
}

// No event says that a list has opened, so it counts as open from a press until a choice or a blur.
for (const name of ["pointerdown", "keydown", "focusin"]) {
  document.addEventListener(name, ({ target }) => {
    if (target.tagName === "SELECT") openList = target;
  });
}
for (const name of ["change", "focusout"]) {
  document.addEventListener(name, ({ target }) => {
    if (target !== openList) return;
    openList = null;
    // Late enough for the click that took the focus away to have landed.
    setTimeout(() => document.dispatchEvent(new Event("list:closed")), 300);
  });
}
