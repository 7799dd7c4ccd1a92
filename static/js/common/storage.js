// What this browser remembers. With storage blocked or full, it lasts as long as the page.
const fallback = new Map();

export function recall(name, otherwise) {
  if (fallback.has(name)) return fallback.get(name);
  try {
    return JSON.parse(localStorage.getItem(name)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}
