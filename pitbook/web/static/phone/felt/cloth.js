// One seat's view of a card table: the dealer across from the player, and the bets in front.
import { element } from "../dom.js";
import { drawBack, drawCard } from "./cards.js";
import { drawSpot } from "./spots.js";

const PLAYER = "player";
const LONGEST_ROW = 7;

function drawHand(hand, mostAcross, onCard) {
  const cards = hand.cards.map((card) => drawCard(card, onCard));
  const backs = Array.from({ length: hand.face_down }, drawBack);
  const count = cards.length + backs.length;
  const row = element("div", { class: "felt-cards" }, cards, backs);
  row.classList.toggle("long", count > LONGEST_ROW && !hand.spot);
  row.style.setProperty("--across", Math.min(count, mostAcross));
  const name = element("span", { class: "felt-name" });
  const title = hand.in_play ? `${hand.label}, in play` : hand.label;
  const caption = element(
    "div", { class: "felt-caption" }, element("span", { class: "felt-print" }, title), " ", name,
  );
  const node = element("div", { class: "felt-hand", role: "group", "aria-label": title }, caption, row);

  function call({ name: called, lifted }) {
    name.textContent = called;
    cards.forEach((card, position) => card.classList.toggle("lifted", lifted.includes(position)));
  }

  return { element: node, call };
}

/** Gives `{element, markSpot, showResults}`, as a layout does. */
export function drawCloth({ hands, spots }, { onSpot, onCard }) {
  const drawnSpots = new Map(spots.map((spot) => [spot.id, drawSpot(spot, onSpot)]));
  const drawnHands = new Map();
  const far = element("div", { class: "felt-far" });
  const near = element("div", { class: "felt-near" });
  const splits = element("div", { class: "felt-splits" });
  const bets = element("div", { class: "felt-bets" }, [...drawnSpots.values()].map((spot) => spot.element));
  const splitAcross = hands.filter((hand) => hand.spot).length > 2 ? 3 : 4;
  // The parts of a hand that is set stay side by side.
  const places = new Map();

  for (const hand of hands) {
    const drawn = drawHand(hand, hand.spot ? splitAcross : LONGEST_ROW, onCard);
    drawnHands.set(hand.label, drawn);
    if (hand.spot) {
      const kind = hand.in_play ? "felt-split in-play" : "felt-split";
      splits.append(element("div", { class: kind }, drawn.element, drawnSpots.get(hand.spot).element));
      continue;
    }
    if (!places.has(hand.place)) {
      places.set(hand.place, element("div", { class: "felt-place" }));
      (hand.place === PLAYER ? near : far).append(places.get(hand.place));
    }
    places.get(hand.place).append(drawn.element);
  }

  function showResults({ calls, results, mispaid }) {
    for (const hand of drawnHands.values()) hand.call({ name: "", lifted: [] });
    for (const call of calls) drawnHands.get(call.hand)?.call(call);
    for (const result of results) {
      // A bonus has no chips, and so no spot until now.
      if (!drawnSpots.has(result.spot)) {
        drawnSpots.set(result.spot, drawSpot({ id: result.spot, label: result.label }));
        bets.append(drawnSpots.get(result.spot).element);
      }
      drawnSpots.get(result.spot).showResult(result);
    }
    for (const id of mispaid) drawnSpots.get(id).element.classList.add("mispaid");
  }

  return {
    element: element("div", { class: "felt-cloth" }, far, near, splits, bets),
    markSpot: (id, mark) => drawnSpots.get(id)?.mark(mark),
    showResults,
  };
}
