// Sends this player's seed, and holds the server to what it showed before the round.
import { expectedOf, noteAccepted, noteCommitment } from "./commitments.js";
import { noteTray, trayBefore } from "./discards.js";
import { parseFragment } from "../common/regions.js";
import { hex } from "../history/sha256.js";
import { checkRecord, trayAfter } from "../history/verify.js";
import { gettext } from "../common/text.js";

const FAIR = gettext("Your browser checked the last round, and it was fair.");
const UNCONFIRMED = gettext(
  "The last round's cards match its seeds. This browser could not confirm that its own seed was one of them, as happens when you join from another device.",
);

const state = document.getElementById("state").dataset;
const [seedBox, proof, warning] = ["seed", "proof", "unfair"].map((id) => document.getElementById(id));
let checked = null;
// The latest round that failed a check, and why.
let unfair = null;

function seedToSend() {
  const seed = seedBox.value.trim() || hex(crypto.getRandomValues(new Uint8Array(16)));
  noteCommitment(state.round, document.getElementById("commitment").dataset.commitment, seed);
  return seed;
}

// The guess game refuses an answer in its conversation, and marks the box.
function seatGivenBy(answer) {
  const isRefused = answer.querySelector("#notice")?.textContent.trim() !== "" || answer.querySelector("#answer[aria-invalid]");
  return isRefused ? "" : answer.querySelector("#state")?.dataset.seat;
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.id === "join") detail.parameters.seed = seedToSend();
});

document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr, requestConfig } }) => {
  // Taking back a seat that one was leaving rejoins a round that already has its seeds.
  if (elt.id !== "join" || (requestConfig.parameters.do === "sit" && state.seat)) return;
  const [round, seed] = [state.round, requestConfig.parameters.seed];
  xhr.addEventListener("load", () => {
    const seat = xhr.status === 200 && seatGivenBy(parseFragment(xhr.responseText));
    if (seat) noteAccepted(round, seed, seat);
  });
});

// A form that loads a new page gets no answer to read, so its seed is never owed.
document.addEventListener("formdata", ({ target, formData }) => {
  if (target.id === "join" && !target.hasAttribute("hx-post")) formData.set("seed", seedToSend());
}, true);

// The box belongs to the form that joins a round, which Enter would send.
seedBox.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());

function warn(sentence) {
  const [before, linked, after] = sentence.split(/<\/?a>/);
  const link = Object.assign(document.createElement("a"), { href: `/rounds/${unfair.round}/`, textContent: linked });
  warning.replaceChildren(before, link, after, " ", unfair.words);
  warning.hidden = false;
}

async function checkLastRound() {
  const { lastRound: round, round: next } = state;
  if (!round || round === checked) return;
  proof.textContent = "";
  if (unfair) warn(gettext("Warning: the record of <a>an earlier round</a> does not match."));
  const expected = expectedOf(round, state.played);
  // Whoever has a seat follows a lasting shoe, even through a round that they sat out.
  if (!expected && !(state.seat && document.querySelector("#shoe:not([hidden])"))) return;
  checked = round;
  let record;
  try {
    const response = await fetch(`/rounds/${round}.json`);
    if (!response.ok) throw new Error(response.status);
    record = await response.json();
  } catch {
    checked = null;
    return;
  }
  const checks = checkRecord(record, expected, trayBefore(round));
  const failed = checks.find((check) => !check.passed);
  if (failed) {
    unfair = { round, words: failed.words };
    return warn(gettext("Warning: the record of <a>the last round</a> does not match."));
  }
  if (record.rules?.penetration) noteTray(next, record.rules, trayAfter(record));
  if (expected) proof.textContent = checks.some((check) => check.isUnconfirmed) ? UNCONFIRMED : FAIR;
}

document.addEventListener("regions:changed", checkLastRound);
checkLastRound();
