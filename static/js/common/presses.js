// Tells a press that was meant from one that was not.

// Quicker than anyone can see a new card and decide, and slower than a double click.
const DOUBLE_CLICK_MS = 350;
const SAME_SPOT_PX = 24;

let last = null;

function isSecondClick({ timeStamp, clientX, clientY }) {
  if (!last || timeStamp - last.timeStamp > DOUBLE_CLICK_MS) return false;
  return Math.hypot(clientX - last.clientX, clientY - last.clientY) < SAME_SPOT_PX;
}

// For a click that changes what lies under the pointer.
export function ignoreSecondClick(event) {
  if (event.detail > 0) last = event;
}

function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", (event) => {
  if (event.detail === 0) return;
  if (isSecondClick(event)) return stop(event);
  last = null;
  if (event.target.closest("form[method=post] button:not([type=button])")) ignoreSecondClick(event);
}, true);

// Neither an ignored click nor a message's own button takes the focus.
document.addEventListener("mousedown", (event) => {
  const box = event.target.closest("button")?.form?.querySelector("[data-message]");
  if (box || isSecondClick(event)) event.preventDefault();
  box?.focus({ preventScroll: true });
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  const choice = form.querySelector("select")?.selectedOptions[0]?.text;
  const question = choice && form.dataset.confirmChoice?.replace("%s", () => choice);
  // A queued press is sent again by script, and has been confirmed already.
  if (question && event.isTrusted && !confirm(question)) return stop(event);
  // A form that loads a new page: a second submit would cancel the first one's answer.
  if (form.method !== "post" || form.hasAttribute("hx-post")) return;
  if (form.dataset.sent) return stop(event);
  form.dataset.sent = "yes";
  setTimeout(() => delete form.dataset.sent, 3000);
}, true);
