// Single-key shortcuts. A control names its key in aria-keyshortcuts.
import { recall, remember } from "./storage.js";

let enabled = recall("shortcuts", true);

function showSetting() {
  document.documentElement.classList.toggle("no-keys", !enabled);
  document.querySelector("[data-keys-switch]")?.setAttribute("aria-pressed", enabled);
}

// A keyboard for another script has the US letters printed on it too. On a Latin one, such as
// Dvorak, a key's place says nothing of its letter.
function printedKey({ key = "", code = "", shiftKey }) {
  if (key === "؟") return "?";
  const isOtherScript = /^[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  // A browser may have no name for a key that types two letters, as the Arabic B does.
  const isNameless = ["", "Unidentified"].includes(key);
  if ((isOtherScript || isNameless) && code.startsWith("Key")) return code.slice(-1);
  // AZERTY and Czech keyboards give their digits only with Shift.
  if (code.startsWith("Digit") && !shiftKey && !/\d/.test(key)) return code.slice(-1);
  // The Turkish key that is marked I gives a dotless one.
  return key === "ı" ? "I" : key;
}

document.addEventListener("keydown", (event) => {
  const [key, target] = [printedKey(event), event.target];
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
