// Chat: it follows new lines unless older ones are being read, and marks those not yet seen.

const log = document.getElementById("chat");
const panel = document.getElementById("chat-panel");

const linesNow = () => [...log.children].map((line) => line.textContent);
const isAtEnd = () => log.scrollHeight - log.scrollTop - log.clientHeight < 8;
const toEnd = () => (log.scrollTop = log.scrollHeight);

let lines, wasAtEnd, tops, scrolledTo;
let isInView = false;
let unread = 0;

function noteReading() {
  lines = linesNow();
  wasAtEnd = isAtEnd();
  tops = [...log.children].map((line) => line.offsetTop - log.firstElementChild.offsetTop);
  scrolledTo = log.scrollTop;
}

function showUnread() {
  if (isInView && isAtEnd() && !document.hidden) unread = 0;
  for (const mark of document.querySelectorAll("[data-unread]")) {
    mark.hidden = !unread;
    mark.firstChild.textContent = unread;
  }
}

// The server keeps only the latest lines, so some may have left the top.
function onNewLines() {
  const now = linesNow();
  let dropped = 0;
  while (!lines.slice(dropped).every((line, index) => line === now[index])) dropped++;
  unread += now.length - (lines.length - dropped);
  if (wasAtEnd) toEnd();
  else log.scrollTop = scrolledTo - (tops[dropped] ?? 0);
  noteReading();
  showUnread();
}

if (log) {
  toEnd();
  noteReading();
  new ResizeObserver(() => wasAtEnd && toEnd()).observe(log);
  addEventListener("regions:arriving", noteReading, true);
  document.addEventListener("regions:changed", ({ detail }) => detail.some(({ region }) => region === log) && onNewLines());
  new IntersectionObserver((entries) => {
    isInView = entries.pop().isIntersecting;
    showUnread();
  }, { threshold: 0.6 }).observe(log);
  log.addEventListener("scroll", () => (noteReading(), showUnread()));
  document.addEventListener("visibilitychange", showUnread);
  panel.addEventListener("submit", toEnd);
}
