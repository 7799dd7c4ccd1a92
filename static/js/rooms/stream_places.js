// Over HTTP/1.1 a browser allows six connections to a host, and a move needs one of them.
// So only the tabs that were used last hold a stream. They are listed in storage, newest first.
const MOST_STREAMS = 3;
const KEY = "streams";
const tab = Math.random().toString(36).slice(2);

// Without storage the tabs cannot agree, so none gets a place.
function holders() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? [];
  } catch {
    return [];
  }
}

function store(tabs) {
  try {
    localStorage.setItem(KEY, JSON.stringify(tabs.slice(0, MOST_STREAMS)));
  } catch {
    // This tab goes without.
  }
}

const others = () => holders().filter((holder) => holder !== tab);

export const hasPlace = () => holders().includes(tab);
export const takePlace = () => holders()[0] === tab || store([tab, ...others()]);
export const takeFreePlace = () => hasPlace() || store([...holders(), tab]);
export const givePlaceUp = () => hasPlace() && store(others());
export const onPlacesChange = (listener) => addEventListener("storage", ({ key }) => key === KEY && listener());
