// A trainee's own record at one game.

import { element } from "../dom.js";
import { heading, paragraphs, scroller, showPage } from "./page.js";
import { dataTable, homeButton, placard } from "./reading.js";

// More columns than this do not fit side by side on a phone.
const MOST_COLUMNS = 3;

/** Show the trainer's sentences, and then its tables. */
export function showProgress(root, { title, sentences, tables }, send) {
  const home = homeButton(send);
  home.classList.add("primary");
  showPage(root, {
    body: [
      element("div", { class: "page-head" }, heading(title)),
      scroller("Your progress", paragraphs(sentences), tables.map(tableCard)),
    ],
    dock: home,
  });
}

function tableCard({ title, headers, rows }) {
  if (headers.length <= MOST_COLUMNS) return placard(title, dataTable(rows, headers));
  return placard(title, rows.map((row) => record(row, headers)));
}

/** A wide row as a line of its own, with each figure under its column's name. */
function record([name, ...cells], [, ...headers]) {
  const figures = cells.map((cell, index) =>
    cell !== "" && element("div", {}, element("dt", {}, headers[index]), element("dd", {}, cell)),
  );
  return element("div", { class: "record" }, element("b", {}, name), element("dl", {}, figures));
}
