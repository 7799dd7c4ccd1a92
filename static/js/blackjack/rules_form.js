// Locks one's own table's rules while a hand is in play, and drops a choice that was not saved.
const state = document.getElementById("state").dataset;

document.addEventListener("regions:changed", () => {
  const form = document.querySelector("#rules-form form");
  if (!form) return;
  const isLive = state.phase === "play";
  for (const part of form.querySelectorAll("fieldset, button")) part.disabled = isLive;
  form.querySelector("[data-while-locked]").hidden = !isLive;
  if (isLive) form.reset();
});
