// Sends each region's forms one at a time, and never leaves a button silently dead.
import { noteSending, withUnsent } from "./fields.js";
import { applyFragment } from "./regions.js";
import { fill, gettext } from "./text.js";

const OFFLINE = gettext("The connection failed. Check it and try again: nothing will count twice.");

const main = document.getElementById("main");
// By request: the region that it came from, and its control.
const inFlight = new Map();
// Presses that wait for their region's earlier request to be answered.
let queue = [];
let answering = null;
let lastLookUp = null;
let lastMessage = null;

export const isBusy = () => inFlight.size > 0;

const regionOf = (element) => element.closest("[data-region]") ?? main;
const controlOf = (form) => form.elements?.do?.value;
const messageBox = (root) => root.querySelector("[data-message]");
const sentFrom = (region) => [...inFlight.values()].find((request) => request.region === region);
const handInPlay = () => [...document.querySelectorAll(".mine .hand")].findIndex((hand) => hand.hasAttribute("aria-current"));

export function showTrouble(text) {
  document.getElementById("trouble").textContent = text;
}

function giveBack(region, text) {
  const box = messageBox(region);
  if (box && text) box.value = withUnsent(box, text);
}

function enqueue(form) {
  const [region, control, box] = [regionOf(form), controlOf(form), messageBox(form)];
  const isRepeat = [sentFrom(region), ...queue].some((one) => one.region === region && one.control === control);
  if (box ? !box.value : isRepeat) return;
  queue.push({ region, control, text: box?.value, hand: handInPlay() });
  if (box) box.value = "";
}

// A press is carried out only if its control is still offered, and for the same hand.
function sendQueued() {
  const isHeld = (region) => document.documentElement.matches(".revealing") && !("atOnce" in region.dataset);
  const press = queue.find(({ region }) => !sentFrom(region) && !isHeld(region));
  if (!press) return;
  queue = queue.filter((one) => one !== press);
  const form = [...press.region.querySelectorAll("form")].find((one) => controlOf(one) === press.control);
  const box = form && messageBox(form);
  if (box && press.text) {
    const typedSince = box.value;
    box.value = press.text;
    htmx.trigger(form, "submit");
    box.value = typedSince;
  } else if (form && !box && !press.text && press.hand === handInPlay()) {
    htmx.trigger(form, "submit");
  }
  sendQueued();
}

function failed(xhr, words) {
  showTrouble(words);
  const request = inFlight.get(xhr);
  if (!request) return;
  const unsent = [request, ...queue.filter(({ region }) => region === request.region)];
  queue = queue.filter((press) => !unsent.includes(press));
  for (const { region, text } of unsent.reverse()) giveBack(region, text);
}

// On the request itself, since htmx's events are lost once their form has been redrawn.
function watch(xhr, isOptional) {
  xhr.addEventListener("load", () => {
    if (xhr.status < 400) return showTrouble("");
    const isOurs = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    const notAnswering = fill(gettext("The server is not answering (%(status)s). Please try again."), { status: xhr.status });
    if (!isOptional) failed(xhr, isOurs ? xhr.responseText : notAnswering);
  });
  for (const name of ["error", "timeout"]) xhr.addEventListener(name, () => isOptional || failed(xhr, OFFLINE));
  xhr.addEventListener("loadend", () => {
    inFlight.delete(xhr);
    sendQueued();
    if (!isBusy()) document.dispatchEvent(new Event("requests:idle"));
  });
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.hasAttribute("hx-post") || "quiet" in form.dataset || !sentFrom(regionOf(form))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  enqueue(form);
}, true);

// A key makes a second sending count for nothing, so a message that has been changed needs its own.
document.addEventListener("htmx:configRequest", ({ detail: { elt, parameters } }) => {
  const [key, box] = [elt.elements?.key, messageBox(elt)];
  if (!key || !box) return;
  if (lastMessage?.key === key.value && lastMessage.text !== box.value) {
    parameters.key = key.value = crypto.getRandomValues(new Uint32Array(3)).join("");
  }
  lastMessage = { key: key.value, text: box.value };
});

document.addEventListener("htmx:beforeRequest", (event) => {
  const { elt, xhr, requestConfig } = event.detail;
  const isPost = requestConfig.verb === "post";
  if ("quiet" in elt.dataset) {
    const isPoll = elt.matches("[hx-trigger^=every]");
    // Nobody asked for the verdict, so its failure raises no alarm: the link to the review stays.
    return isPoll && document.hidden ? event.preventDefault() : watch(xhr, !isPost && !isPoll);
  }
  if (!isPost) {
    // Only the latest question is worth answering.
    lastLookUp?.abort();
    lastLookUp = xhr;
  }
  inFlight.set(xhr, { region: regionOf(elt), control: controlOf(elt), text: messageBox(elt)?.value });
  if (isPost) noteSending(elt);
  watch(xhr, false);
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target !== main) return;
  const { verb, elt } = detail.requestConfig;
  answering = inFlight.get(detail.xhr)?.region ?? (verb === "post" ? regionOf(elt) : null);
  // A form that has been redrawn meanwhile no longer inherits this from <main>.
  detail.swapOverride = "regions";
});

htmx.defineExtension("regions", {
  handleSwap(style, target, fragment) {
    if (style !== "regions") return false;
    applyFragment(fragment, answering);
    return true;
  },
});

document.addEventListener("regions:changed", () => setTimeout(sendQueued));

// A page restored by the back button would show an old table.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
