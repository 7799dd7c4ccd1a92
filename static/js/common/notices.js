// Brings a refusal into view, and takes it away when it stops being true.

// By notice: the region whose form it answers.
const subjects = new Map();
const roundNow = () => document.getElementById("state")?.dataset.round;
let round = roundNow();

function clear(isOutdated) {
  for (const [notice, subject] of subjects) {
    if (!isOutdated(notice, subject)) continue;
    notice.textContent = "";
    subjects.delete(notice);
    for (const box of subject?.querySelectorAll("[aria-invalid]") ?? []) box.removeAttribute("aria-invalid");
  }
}

document.addEventListener("regions:arriving", ({ detail: { answered, origin } }) => {
  for (const region of answered) if (region.matches("[role=alert]")) subjects.set(region, origin);
});

document.addEventListener("regions:changed", ({ detail }) => {
  const changed = new Set(detail.map(({ region }) => region));
  const isNewRound = round !== roundNow();
  round = roundNow();
  clear((notice, subject) => notice.textContent && !changed.has(notice) && (isNewRound || changed.has(subject)));
  for (const region of changed) {
    const refusal = subjects.has(region) && region.textContent ? region : region.querySelector(".error");
    refusal?.scrollIntoView({ block: "nearest" });
  }
});

document.addEventListener("input", ({ target }) => clear((notice, subject) => subject?.contains(target)));

for (const notice of document.querySelectorAll("[role=alert][data-region]")) {
  subjects.set(notice, document.querySelector(`[data-notice="${notice.id}"]`) ?? document.getElementById("controls"));
}

// A page that comes back with an error. Older browsers give autofocus only to fields.
const error = document.querySelector(".error[autofocus]");
error?.closest("details")?.setAttribute("open", "");
error?.scrollIntoView({ block: "center" });
