// Every page. All of it is enhancement: the forms work without it.
import "./csrf.js";
import "./presses.js";
import "./requests.js";
import "./notices.js";
import "./catch_up.js";
import "./keyboard.js";
import "./waiting.js";
import "../blackjack/reveal.js";
import "../blackjack/chips.js";
import "../blackjack/presets.js";
import { remember } from "./storage.js";
import { gettext, locale } from "./text.js";

const root = document.documentElement;

function switchTheme() {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark;
  root.dataset.theme = isDark ? "light" : "dark";
  remember("theme", root.dataset.theme);
}

async function copy(button) {
  const box = document.getElementById(button.dataset.copy);
  box.select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    // Browsers withhold the clipboard over plain HTTP, but still allow this.
    copied = document.execCommand("copy");
  }
  button.dataset.label ??= button.textContent;
  button.textContent = copied ? gettext("Copied") : gettext("Press Ctrl+C");
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
}

function showLocalTimes() {
  const style = { dateStyle: "medium", timeStyle: "short" };
  for (const time of document.querySelectorAll("time[datetime]")) {
    time.textContent = new Date(time.dateTime).toLocaleString(locale, style);
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-theme-switch]")) switchTheme();
  if (target.dataset.copy) copy(target);
  for (const menu of document.querySelectorAll("[data-dismiss][open]")) {
    if (!menu.contains(target)) menu.open = false;
  }
});
document.addEventListener("regions:changed", showLocalTimes);
showLocalTimes();
