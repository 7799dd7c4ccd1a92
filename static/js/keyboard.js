// Single-key shortcuts. A control names its key in aria-keyshortcuts.
import { recall, remember } from "./storage.js";

let enabled = recall("shortcuts", true);

function showSetting() {
  document.documentElement.classList.toggle("no-keys", !enabled);
  document.querySelector("[data-keys-switch]")?.setAttribute("aria-pressed", enabled);
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  // The bet box has the focus just when a hint on the deal is wanted.
  const asksForHint = key === "?" && target.id === "amount";
  const isTyping = !asksForHint && target.matches("input:not([type=checkbox]), select, textarea");
  // A held key would go on to press each new button.
  if (event.repeat && (key === "Enter" || (key === " " && target.matches("button")))) return event.preventDefault();
  if (key === "Escape") {
    document.querySelector("[data-dismiss][open]")?.removeAttribute("open");
    if (isTyping) target.blur();
  }
  if (!enabled || isTyping || event.ctrlKey || event.metaKey || event.altKey || !key) return;
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]`);
  if (!control) return;
  event.preventDefault();
  if (event.repeat) return;
  if (!asksForHint) control.focus({ preventScroll: true });
  control.click();
});

document.querySelector("[data-keys-switch]")?.addEventListener("click", () => {
  enabled = !enabled;
  remember("shortcuts", enabled);
  showSetting();
});
showSetting();
