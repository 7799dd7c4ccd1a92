// Brings the balance, and a table with it, up to date after play in another tab or on another device.
import { applyFragment, parseFragment } from "./regions.js";
import { isBusy } from "./requests.js";
import { remember } from "./storage.js";

const wallet = document.getElementById("wallet");
const figures = () => `${wallet.dataset.balance} ${wallet.dataset.debt}`;

async function catchUp() {
  if (document.hidden || isBusy()) return;
  const isWholePage = document.getElementById("state") !== null || wallet.pathname === location.pathname;
  const before = figures();
  let fragment;
  try {
    const response = await fetch(isWholePage ? location.href : wallet.href, { headers: { "HX-Request": "true" }, cache: "no-store" });
    fragment = parseFragment(await response.text());
  } catch {
    return;
  }
  if (isBusy() || figures() !== before) return;
  if (!isWholePage) fragment.replaceChildren(...fragment.querySelectorAll("#wallet"));
  applyFragment(fragment);
}

if (wallet) {
  remember("wallet", figures());
  document.addEventListener("regions:changed", ({ detail }) => {
    if (detail.some(({ region }) => region === wallet)) remember("wallet", figures());
  });
  addEventListener("storage", ({ key, newValue }) => key === "wallet" && JSON.parse(newValue) !== figures() && catchUp());
  document.addEventListener("visibilitychange", catchUp);
}
