/** The roster's grid, the list of exams' records, and the links that download them. */

import { element } from "/static/phone/dom.js";
import { read } from "./api.js";
import { showNotice } from "./messages.js";
import { byId, recordLink, stateBadge } from "./parts.js";
import { update } from "./update.js";

const FILTERS = { game: "roster-game", intake: "roster-intake", days: "records-days" };

/** Make the filters work. */
export function setUpResults() {
  for (const id of Object.values(FILTERS)) {
    byId(id).addEventListener("change", () => {
      loadResults().catch((error) => showNotice({ problems: [error.message] }));
    });
  }
}

/** Fetch the results that the filters ask for, and show them. */
export async function loadResults() {
  const asked = query();
  for (const link of document.querySelectorAll("[data-file]")) {
    link.href = `${link.dataset.file}?${asked}`;
  }
  const results = await read(`roster?${asked}`);
  if (asked !== query()) return;
  showIntakes(results.intakes);
  showGrid(results);
  showRecords(results.records);
}

function query() {
  const pairs = Object.entries(FILTERS).map(([name, id]) => [name, byId(id).value]);
  return new URLSearchParams(pairs).toString();
}

function showIntakes(intakes) {
  const option = (value, label) => element("option", { value, "data-key": value }, label);
  const options = intakes.map((intake) => option(intake, intake));
  update(byId("roster-intake"), [option("", "Every intake"), ...options]);
  byId("intake-field").hidden = intakes.length === 0;
}

function showGrid({ headers, rows, retests, has_open_exams: hasOpenExams }) {
  const headings = headers.map((header) => element("th", { scope: "col" }, header));
  update(byId("roster-head"), [element("tr", {}, headings)]);
  update(byId("roster-rows"), rows.map(gridRow));
  byId("roster-table").hidden = rows.length === 0;
  byId("no-roster").hidden = rows.length > 0;
  byId("open-exams").hidden = !hasOpenExams;
  update(byId("retest-list"), retests.map((retest) => element("li", {}, retest)));
  byId("retests").hidden = retests.length === 0;
}

function gridRow({ id, name, cells }) {
  const drawn = cells.map(({ text, state }) => element("td", {}, state && [stateBadge(state), " "], text));
  return element("tr", { "data-key": id }, nameCell(name), drawn);
}

function showRecords(records) {
  update(byId("records"), records.map(recordRow));
  byId("records-table").hidden = records.length === 0;
  byId("no-records").hidden = records.length > 0;
  byId("all-records").hidden = records.length < 2;
  byId("all-records").textContent = `All ${records.length} in one PDF`;
}

function recordRow({ id, name, exam, started, state, reason }) {
  return element(
    "tr",
    { "data-key": id },
    nameCell(name),
    element("td", {}, exam),
    element("td", { class: "unbroken" }, started),
    element("td", {}, stateBadge(state)),
    element("td", {}, reason),
    element("td", {}, recordLink(id, name)),
  );
}

function nameCell(name) {
  return element("th", { scope: "row" }, element("bdi", {}, name));
}
