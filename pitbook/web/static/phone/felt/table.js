// The table: one seat at a time, filling the box that it is given.
import { element } from "../dom.js";
import { drawCloth } from "./cloth.js";
import { fit } from "./fit.js";

async function drawView(table, seat, { onSpot, onCard }) {
  const tapSpot = onSpot && ((id) => onSpot(seat.seat, id));
  if (seat.layout) {
    const { drawLayout } = await import("../layouts/layout.js");
    return drawLayout(seat.layout, { spots: seat.spots, onSpot: tapSpot });
  }
  const hands = [...table.hands, ...seat.hands];
  return drawCloth({ hands, spots: seat.spots }, { onSpot: tapSpot, onCard });
}

/**
 * Draws a table. Spots and cards are buttons if `onSpot(seat, id)` and `onCard(code)` are given.
 * Away from a full table, the seat is null.
 */
export async function drawTable(table, { onSpot, onCard, onSeat } = {}) {
  const lone = { ...table, seat: null, hands: [], note: "" };
  const room = element("div", { class: "felt-room" });
  const note = element("p", { class: "felt-note" });
  const strip = element("div", { class: "felt-seats", role: "group", "aria-label": "Seats" });
  const seats = new Map();
  let shown;

  for (const seat of table.seats.length > 0 ? table.seats : [lone]) {
    const onclick = () => {
      showSeat(seat.seat);
      onSeat?.(seat.seat);
    };
    const button = element("button", { type: "button", "data-seat": seat.seat, onclick }, seat.seat);
    const view = await drawView(table, seat, { onSpot, onCard });
    seats.set(seat.seat, { ...seat, button, view });
    markSeat(seat.seat, false);
    strip.append(button);
  }

  function refit() {
    if (!shown.layout && room.clientHeight > 0) fit(shown.view.element, room);
  }

  function showSeat(number) {
    if (!seats.has(number) || seats.get(number) === shown) return;
    shown = seats.get(number);
    for (const seat of seats.values()) seat.button.setAttribute("aria-current", seat === shown);
    note.textContent = `${table.note} ${shown.note}`.trim();
    room.replaceChildren(shown.view.element);
    refit();
  }

  function setStanding(number, standing) {
    const { button } = seats.get(number);
    button.dataset.standing = standing;
    button.setAttribute("aria-label", `Seat ${number} ${standing}`.trim());
  }

  function markSeat(number, isDone) {
    setStanding(number, isDone ? "done" : "");
  }

  function markSpot(number, id, mark) {
    if (id) seats.get(number ?? null)?.view.markSpot(id, mark);
    // Nothing moves under the thumb, unless a long tag no longer fits.
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = shown.view.element;
    if (scrollWidth > clientWidth || scrollHeight > clientHeight) refit();
  }

  function markCard(code, isOn) {
    room.querySelector(`button[data-card="${code}"]`)?.setAttribute("aria-pressed", isOn);
  }

  function showResults(page) {
    const seat = seats.get(page.seat);
    if (!seat) return;
    seat.view.showResults(page);
    if (page.results.some((result) => result.correct === false)) setStanding(page.seat, "wrong");
    showSeat(page.seat);
    refit();
  }

  showSeat([...seats.keys()][0]);
  new ResizeObserver(refit).observe(room);
  const meter = table.meter && element("p", { class: "felt-meter" }, table.meter);
  const notices = element("div", { class: "felt-notices" }, meter, note);
  const node = element("div", { class: "felt" }, notices, room, table.seats.length > 0 && strip);
  return { element: node, showSeat, markSeat, markSpot, markCard, showResults };
}
