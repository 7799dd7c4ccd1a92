// Keeps a room current. Each message is the whole picture, so a gap needs no catch-up.
import { applyFragment, parseFragment } from "../common/regions.js";
import { isBusy, showTrouble } from "../common/requests.js";
import { givePlaceUp, hasPlace, onPlacesChange, takeFreePlace, takePlace } from "./stream_places.js";
import { gettext } from "../common/text.js";

// The server pings every 15 s.
const SILENCE_MS = 40_000;
const LONGEST_RETRY_MS = 4000;
const LONGEST_PRESS_MS = 1000;
// For a tab that has no stream.
const POLL_MS = 2000;
const HIDDEN_POLL_MS = 10_000;

const url = document.querySelector("[data-stream]")?.dataset.stream;
const badge = document.getElementById("connection");
let source = null;
let waiting = null;
let pressedAt = -Infinity;
let failures = 0;
let timer;
let isOver = false;

// Held back during a press, which a redrawn button would swallow, and during one's own move.
function flush() {
  if (waiting === null || isBusy() || performance.now() - pressedAt < LONGEST_PRESS_MS) return;
  const fragment = parseFragment(waiting);
  waiting = null;
  applyFragment(fragment);
}

function heard() {
  if (failures) showTrouble("");
  failures = 0;
  badge.textContent = "";
  clearTimeout(timer);
  timer = setTimeout(retry, SILENCE_MS);
}

function disconnect() {
  clearTimeout(timer);
  source?.close();
  source = null;
}

// By hand, as EventSource gives up for good on an HTTP error. Spread out, as all retry at once.
function retry() {
  disconnect();
  badge.textContent = gettext("Reconnecting…");
  const delay = Math.min(LONGEST_RETRY_MS, 500 * 2 ** failures++);
  timer = setTimeout(connect, delay * (0.5 + Math.random() / 2));
}

// A hidden tab listens on only for a player or a host, who may be waited for.
function isWanted() {
  return !isOver && (!document.hidden || document.querySelector("[data-keep-stream]") !== null);
}

export async function refresh(headers = {}) {
  try {
    const options = { headers: { "HX-Request": "true", ...headers }, cache: "no-store" };
    const response = await fetch(location.href, options);
    if (!response.ok) throw new Error(response.statusText);
    waiting = await response.text();
    badge.textContent = "";
    flush();
  } catch {
    badge.textContent = gettext("Reconnecting…");
  }
}

function poll() {
  const pause = document.hidden ? HIDDEN_POLL_MS : POLL_MS;
  const thisTimer = setTimeout(async () => {
    await refresh({ "X-Poll": "true" });
    if (timer === thisTimer) connect();
  }, pause);
  timer = thisTimer;
}

function connect() {
  disconnect();
  if (!isWanted()) return givePlaceUp();
  takeFreePlace();
  // The server ends a suspended person's stream.
  if (!hasPlace() || document.getElementById("suspended")) return poll();
  source = new EventSource(url);
  source.onerror = retry;
  source.onmessage = ({ data }) => {
    heard();
    waiting = data;
    flush();
  };
  source.addEventListener("ping", heard);
  source.addEventListener("progress", ({ data }) => applyFragment(parseFragment(data)));
  source.addEventListener("signed-out", () => {
    disconnect();
    // A form's answer may be on show, which a reload would send again.
    location.replace(location.pathname + location.search);
  });
  source.addEventListener("closed", () => {
    isOver = true;
    connect();
  });
}

function comeForward() {
  if (!document.hidden) takePlace();
  connect();
}

if (url) {
  comeForward();
  // Afresh on every return, since iOS leaves a dead stream looking open.
  document.addEventListener("visibilitychange", () => (document.hidden && isWanted() && source) || comeForward());
  for (const name of ["pointerdown", "keydown"]) {
    document.addEventListener(name, () => isOver || (hasPlace() ? takePlace() : comeForward()));
  }
  onPlacesChange(() => source && !hasPlace() && connect());
  document.addEventListener("requests:idle", flush);
  document.addEventListener("pointerdown", () => {
    pressedAt = performance.now();
    setTimeout(flush, LONGEST_PRESS_MS + 10);
  });
  for (const name of ["pointerup", "pointercancel"]) {
    // After the click that follows.
    document.addEventListener(name, () => setTimeout(() => ((pressedAt = -Infinity), flush()), 30));
  }
  addEventListener("offline", retry);
  addEventListener("online", connect);
  addEventListener("pagehide", () => {
    disconnect();
    givePlaceUp();
  });
}
