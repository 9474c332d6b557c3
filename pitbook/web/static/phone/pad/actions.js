// The keys that finish an entry, such as Pay, Take and Push.

import { key } from "./keys.js";

// Three rows, each of which can be halved.
const MOST_PLACES = 6;

/** Give each label one place for the whole form. Labels that never meet in an entry share one. */
function placesOf(entries) {
  const offers = entries.map((entry) => entry.keys.map(({ label }) => label));
  const meet = (one, other) => offers.some((offer) => offer.includes(one) && offer.includes(other));
  const places = [];
  for (const label of new Set(offers.flat())) {
    const free = places.find((place) => !place.some((other) => meet(label, other)));
    if (free) free.push(label);
    else places.push([label]);
  }
  return places;
}

/** The buttons, and `update(entry, digits)`, which offers those that can finish that entry. */
export function actionKeys(form, onPress) {
  const places = placesOf(form.entries);
  // Q leaves the quiz.
  const taken = new Set("Q");
  const buttons = new Map();
  places.forEach((labels, place) => {
    for (const label of labels) {
      const letters = `${label.toUpperCase()}ABCDEFGHIJ`.match(/[A-Z]/g);
      const letter = letters.find((one) => !taken.has(one));
      taken.add(letter);
      const button = key(label, letter, () => onPress(label));
      button.classList.toggle("half", place >= MOST_PLACES - places.length);
      button.classList.toggle("main", place === 0);
      if (place === 0) button.setAttribute("aria-keyshortcuts", `${letter} Enter`);
      buttons.set(label, button);
    }
  });

  function update(entry, digits) {
    const offered = new Map(entry?.keys.map((one) => [one.label, one]));
    for (const labels of places) {
      const shown = labels.find((label) => offered.has(label)) ?? labels[0];
      for (const label of labels) {
        buttons.get(label).hidden = label !== shown;
        buttons.get(label).disabled = offered.get(label)?.takes_number !== (digits !== "");
      }
    }
  }

  return { buttons: [...buttons.values()], update };
}
