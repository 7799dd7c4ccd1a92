// Animates the cards that are new to the table, and only those.

const roundOnShow = () => {
  const state = document.getElementById("state")?.dataset;
  return state?.lastRound || state?.round;
};
let shown = roundOnShow();

document.addEventListener("regions:changed", ({ detail }) => {
  const isNewRound = roundOnShow() !== shown;
  shown = roundOnShow();
  for (const { region, before } of detail) {
    const known = isNewRound ? [] : before.map((card) => card.dataset.card);
    let order = 0;
    for (const card of region.querySelectorAll(".dealer [data-card], .seat [data-card]")) {
      const name = card.dataset.card;
      if (known.includes(name)) {
        known.splice(known.indexOf(name), 1);
      } else if (known.includes("back")) {
        known.splice(known.indexOf("back"), 1);
        card.classList.add("turned");
        order += 3;
      } else {
        card.classList.add("dealt");
        card.style.setProperty("--order", order++);
      }
    }
  }
});
