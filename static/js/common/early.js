// Runs before the first paint, so that the chosen theme never flashes.
document.documentElement.classList.add("js");
try {
  const theme = JSON.parse(localStorage.getItem("theme"));
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked: the system's theme stands.
}
