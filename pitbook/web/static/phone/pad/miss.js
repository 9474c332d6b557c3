// The explanation of a miss: the mistake first, then the table as it should have been settled.

import { element } from "../dom.js";
import { drawCard } from "../felt/cards.js";
import { drawTable } from "../felt/table.js";
import { key } from "./keys.js";

/** A page's words, the mistake first. A hand that the table names is not told again. */
function notesOf(page) {
  const [first, ...others] = page.mistakes;
  const note = (title, ...rest) => element("p", {}, element("b", {}, `${title}: `), rest);
  const explained = page.results.filter((result) => !result.correct && result.why);
  const unseen = page.hands.filter((hand) => !page.calls.some(({ name }) => name === hand.name));
  const makingOf = (hand) =>
    hand.cards.filter(({ code }) => hand.making.includes(code)).map((card) => drawCard(card));
  return [
    element("h1", { tabindex: -1 }, element("span", {}, page.lead), " ", first),
    ...others.map((sentence) => element("p", { class: "mistake" }, sentence)),
    ...explained.map((result) => note(`${result.label}, ${result.result}`, result.why)),
    ...unseen.map((hand) => note(hand.title, `${hand.name} `, makingOf(hand))),
    ...(page.why ? [element("p", {}, page.why)] : []),
  ];
}

/** Show a seat at a time. Notes that do not fit above the table go on to another sheet. */
export async function showMiss(view, { pages, table, prompt }, next) {
  const notes = element("div", { class: "notes", "aria-live": "polite" });
  const felt = await drawTable(table, { onSeat });
  const stage = element("div", { class: "stage" }, felt.element);
  const isBare = !table.layout && ![...table.hands, ...table.spots, ...table.seats].length;
  if (isBare && prompt) stage.replaceChildren(element("p", { class: "asked" }, prompt));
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
  // The table must not move from one sheet to the next.
  const heights = sheets.map(({ parts }) => {
    notes.replaceChildren(...parts);
    return notes.offsetHeight;
  });
  notes.style.setProperty("min-height", `min(${Math.max(...heights) + 1}px, var(--notes))`);
  show(0);
}

/** Split a page's notes by trying them in their box. */
function sheetsOf(page, box) {
  const [lead, ...notes] = notesOf(page);
  const continued = element("h1", { class: "visually-hidden", tabindex: -1 }, "Continued");
  const sheets = [{ page, parts: [lead] }];
  for (const note of notes) {
    const { parts } = sheets.at(-1);
    box.replaceChildren(...parts, note);
    if (box.scrollHeight <= box.clientHeight) parts.push(note);
    else sheets.push({ page, parts: [continued, note] });
  }
  return sheets;
}
