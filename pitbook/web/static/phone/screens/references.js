// Rules and paytables, in a lesson or on a sheet over a question.

import { paragraphs, showSheet } from "./page.js";
import { dataTable, placard } from "./reading.js";

/** A card for each reference. */
export function drawReferences(references) {
  return references.map(({ title, sentences, rows }) =>
    placard(title, paragraphs(sentences), rows.length > 0 && dataTable(rows)),
  );
}

/** Raise the help over the question, which stays as it was. */
export function showHelp({ references }) {
  showSheet("The rules", drawReferences(references), "Back to the table");
}
