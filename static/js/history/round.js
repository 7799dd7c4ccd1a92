// A finished round's page.
import { expectedOf } from "../tables/commitments.js";
import { trayBefore } from "../tables/discards.js";
import { checkRecord } from "./verify.js";
import { gettext } from "../common/text.js";

const { round, played } = document.getElementById("verifier").dataset;

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// JSON with its keys sorted, since a database may reorder them.
function canonical(value) {
  const sorted = (key, part) => (part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part);
  return JSON.stringify(value, sorted);
}

function checkPage(record) {
  const shown = JSON.parse(document.getElementById("shown-result").textContent);
  const commitment = document.getElementById("shown-commitment").textContent;
  const passed = canonical(shown) === canonical(record.result) && commitment === record.fairness?.commitment;
  return { passed, words: passed ? gettext("This page shows the same round as the record.") : gettext("This page and the record differ.") };
}

const markOf = ({ passed, isUnconfirmed, isUnseen }) => (isUnconfirmed || isUnseen ? "unconfirmed" : passed ? "" : "failed");

function summaryOf(checks) {
  if (checks.some((check) => !check.passed)) return element("b", "loss", gettext("Verification failed: this record does not match."));
  const isGiven = checks.some((check) => check.isUnseen);
  const fair = isGiven ? gettext("Verified: this round was fair, given its discards.") : gettext("Verified: this round was fair.");
  if (!checks.some((check) => check.isUnconfirmed)) return element("b", "gain", fair);
  return element("b", "", gettext("Verified: the record matches its seeds. This browser could not confirm that its own seed was one of them."));
}

async function verify() {
  const verdict = document.getElementById("verdict");
  let record;
  try {
    record = await (await fetch(`/rounds/${round}.json`)).json();
  } catch {
    return verdict.replaceChildren(element("p", "error", gettext("The record could not be fetched. Please try again.")));
  }
  const checks = [...checkRecord(record, expectedOf(round, played), trayBefore(round)), checkPage(record)];
  const list = element("ol", "checks", "");
  list.append(...checks.map((check) => element("li", markOf(check), check.words)));
  verdict.replaceChildren(list, summaryOf(checks));
}

document.getElementById("verify").addEventListener("click", verify);
