// Where the focus goes when a region is redrawn.

export const hasKeyboard = matchMedia("(hover: hover)");

// Something that stays the same about a control from one drawing to the next.
function identity(control) {
  return control.id || `${control.form?.elements.do?.value}|${control.getAttribute("href")}|${control.textContent}`;
}

// Gives a function that finds the control again once its region has been redrawn.
export function tracking(control) {
  const region = control.closest("[data-region]") ?? document;
  const wanted = identity(control);
  return () => [...region.querySelectorAll("a, button, input, select")].find((one) => identity(one) === wanted);
}

export function focusFirst(region) {
  const first = region.querySelector("[data-first]");
  // On a phone, focusing the bet would cover the cards with a keyboard.
  const isWelcome = first?.tagName !== "INPUT" || hasKeyboard.matches || "message" in first.dataset;
  if (first && isWelcome) {
    first.focus({ preventScroll: true });
    if (first.value === first.defaultValue) first.select?.();
  } else {
    // Not a move's button: a spare Enter must not play the hand.
    region.tabIndex = -1;
    region.focus({ preventScroll: true });
  }
}

export function holdingFocus(region, redraw) {
  const focused = document.activeElement;
  if (!region.contains(focused)) return redraw();
  const findTwin = focused === region ? () => null : tracking(focused);
  const { value, selectionStart, selectionEnd } = focused;
  redraw();
  const twin = findTwin();
  if (!twin) return focusFirst(region);
  twin.focus({ preventScroll: true });
  if (selectionStart == null) return;
  if (twin.value === value) twin.setSelectionRange(selectionStart, selectionEnd);
  else twin.select();
}
