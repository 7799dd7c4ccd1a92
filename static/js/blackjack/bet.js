// Builds a bet from chips, and shows it on the felt as it grows.
import { spotOf, stackOf } from "./chips.js";
import { animateFrom } from "./pace.js";
import { play } from "../common/sound.js";

// Until the player touches it, the box holds a suggestion, which the first chip replaces.
let isOwnAmount = false;

// By the page's language and not the browser's variant of it, since that is how the server reads.
const hasDecimalComma = (0.5).toLocaleString(document.documentElement.lang).includes(",");
// From English marks to the page's, or back.
const swapMarks = (text) => (hasDecimalComma ? text.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")) : text);

// Only plain amounts, with or without marks for thousands. Reading any other kind is the server's job.
function centsIn(text) {
  const number = swapMarks(text.trim().replace(/^\$|\s?\$$/, ""));
  const plain = number.match(/^(\d+)(?:[.,](\d\d?))?$/) ?? number.match(/^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d\d?))?$/);
  return plain ? 100 * plain[1].replaceAll(",", "") + Number((plain[2] ?? "").padEnd(2, "0")) : 0;
}

function showStack(box) {
  const place = document.querySelector(".seat.mine .hand, .seat.mine .vacant");
  if (!place) return null;
  const stack = stackOf(centsIn(box.value));
  spotOf(place).replaceChildren(stack);
  return stack;
}

document.addEventListener("click", ({ target }) => {
  const { chip, amount } = target.dataset;
  if (!target.matches(".chips button")) return;
  const box = target.form.elements.amount;
  const sum = chip ? (isOwnAmount ? centsIn(box.value) : 0) + centsIn(chip) : centsIn(amount);
  const cents = Math.min(sum, centsIn(target.parentNode.dataset.most));
  box.value = cents ? swapMarks((cents / 100).toFixed(2).replace(".00", "")) : "";
  box.dispatchEvent(new Event("input", { bubbles: true }));
  const top = showStack(box)?.lastChild;
  if (top) animateFrom(top, { transform: "translateY(-1.5rem)", opacity: 0 }, 150);
  play("chip");
});

document.addEventListener("input", ({ target }) => {
  if (!target.matches(".betting #amount")) return;
  isOwnAmount = true;
  showStack(target);
});

document.addEventListener("submit", ({ target }) => target.matches(".betting") && play("chips"));

document.addEventListener("regions:changed", ({ detail }) => {
  const box = document.querySelector(".betting #amount");
  if (!box || detail.some(({ region, isAnswer }) => isAnswer && region.contains(box))) isOwnAmount = false;
  if (isOwnAmount) showStack(box);
});
