// Keeps the dealer's cards and the player's own, or the latest reply, clear of the controls and of a keyboard.

const root = document.documentElement;
const rail = document.querySelector(".rail");
const podium = document.getElementById("winners");
// Less than any keyboard, and more than a browser's own bars.
const KEYBOARD_PX = 120;
let wasHidden = podium?.hidden;

function bringIntoView() {
  // The end of a game night has the stage.
  if (podium && !podium.hidden && !document.querySelector("[data-card=back]")) return;
  const hands = document.querySelector(".seat.mine .hands");
  if (!hands) return rail.scrollIntoView({ block: "nearest" });
  scrollBy(0, Math.min(0, document.querySelector(".dealer").getBoundingClientRect().top));
  const covered = hands.getBoundingClientRect().bottom - rail.getBoundingClientRect().top;
  const isBeside = rail.getBoundingClientRect().left > hands.getBoundingClientRect().right - 1;
  if (covered > 0 && !isBeside) scrollBy(0, covered);
}

// iOS lays its keyboard over the page rather than shortening it.
function fitAboveKeyboard() {
  const height = visualViewport.height * visualViewport.scale;
  root.style.setProperty("--screen", root.clientHeight - height > KEYBOARD_PX ? `${height}px` : "");
  if (rail.contains(document.activeElement)) bringIntoView();
}

if (rail) {
  visualViewport.addEventListener("resize", fitAboveKeyboard);
  document.addEventListener("regions:changed", ({ detail }) => {
    if (podium && wasHidden && !podium.hidden) podium.scrollIntoView({ block: "nearest" });
    wasHidden = podium?.hidden;
    if (detail.some(({ region, isAnswer }) => isAnswer && region.id === "controls")) bringIntoView();
  });
  document.addEventListener("felt:set-out", () => rail.contains(document.activeElement) && bringIntoView());
  rail.addEventListener("htmx:afterSettle", ({ target }) => target.id === "advice" && bringIntoView());
}
