// The explanation of a miss: the mistake first, then the table as it should have been settled.

import { element } from "../dom.js";
import { drawTable } from "../felt/table.js";
import { key } from "./keys.js";

function notesOf(page) {
  const note = (title, text) => element("p", {}, element("b", {}, title), ` ${text}`);
  const explained = page.results.filter((result) => !result.correct && result.why);
  return [
    ...page.mistakes.map((sentence) => element("p", { class: "mistake" }, sentence)),
    ...explained.map((result) => note(`${result.label}: ${result.result}.`, result.why)),
    ...page.hands.map((hand) => note(`${hand.title}:`, hand.name)),
    ...(page.why ? [element("p", {}, page.why)] : []),
  ];
}

/** Show a seat at a time. Notes that do not fit above the table go on to another sheet. */
export async function showMiss(view, { pages, table }, next) {
  const notes = element("div", { class: "notes", "aria-live": "polite" });
  const felt = await drawTable(table, { onSeat });
  const stage = element("div", { class: "stage" }, felt.element);
  const back = key("Back", "ArrowLeft", () => show(shown - 1));
  const more = key("More", "ArrowRight", () => show(shown + 1));
  const onward = key("Next", "Enter", next, { class: "key main" }, "Next question");
  view.frame.classList.add("miss");
  view.frame.append(notes, stage, element("div", { class: "dock" }, back, more, onward));
  const sheets = pages.flatMap((page) => sheetsOf(page, notes));
  let shown = 0;

  function show(index) {
    if (!sheets[index]) return;
    shown = index;
    const { page, parts } = sheets[index];
    const following = sheets[index + 1]?.page;
    notes.replaceChildren(...parts);
    back.disabled = index === 0;
    more.disabled = !following;
    more.textContent = following?.seat && following !== page ? `Seat ${following.seat}` : "More";
    felt.showResults(page);
  }

  function onSeat(seat) {
    const index = sheets.findIndex(({ page }) => page.seat === seat);
    if (index >= 0) return show(index);
    notes.replaceChildren(element("h1", {}, `Seat ${seat} has nothing to correct.`));
  }

  back.hidden = more.hidden = sheets.length === 1;
  notes.classList.toggle("paged", sheets.length > 1);
  show(0);
}

/** Split a page's notes by trying them in their box. */
function sheetsOf(page, box) {
  const lead = element("h1", { tabindex: -1 }, page.lead);
  const sheets = [{ page, parts: [lead] }];
  for (const note of notesOf(page)) {
    const { parts } = sheets.at(-1);
    box.replaceChildren(...parts, note);
    if (box.scrollHeight > box.clientHeight) sheets.push({ page, parts: [lead, note] });
    else parts.push(note);
  }
  return sheets;
}
