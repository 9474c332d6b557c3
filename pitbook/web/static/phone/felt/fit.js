// Finds the largest cards with which a cloth fits its room. Sizes are widths in pixels.

const SMALLEST = 22;
const LARGEST = 96;
const COMFORTABLE = 40;
// A less usual arrangement has to give cards that are this much larger.
const WORTH_A_CHANGE = 1.06;

function fits(cloth, room, size) {
  cloth.style.setProperty("--size", `${size}px`);
  return cloth.offsetHeight <= room.clientHeight && cloth.scrollWidth <= cloth.clientWidth;
}

function largestSize(cloth, room, arrangement) {
  cloth.dataset.arranged = arrangement;
  let low = SMALLEST - 1;
  let high = LARGEST;
  while (low < high) {
    const size = Math.ceil((low + high) / 2);
    if (fits(cloth, room, size)) low = size;
    else high = size - 1;
  }
  return low;
}

/** Arranges and sizes a cloth, which must be in the page. */
export function fit(cloth, room) {
  cloth.classList.add("measuring");
  cloth.style.removeProperty("--shrink");
  let best = { size: 0 };
  for (const arrangement of ["rows", "margins", "packed"]) {
    if (arrangement === "packed" && best.size >= COMFORTABLE) break;
    const size = largestSize(cloth, room, arrangement);
    if (size > best.size * WORTH_A_CHANGE) best = { size, arrangement };
  }
  const isTooFull = best.size < SMALLEST;
  cloth.dataset.arranged = isTooFull ? "packed" : best.arrangement;
  // Where even the smallest cards are too large, the whole cloth is drawn smaller.
  let shrink = 1;
  while (isTooFull && shrink > 0.5) {
    const fitsAcross = fits(cloth, room, SMALLEST) || cloth.scrollWidth <= cloth.clientWidth;
    if (fitsAcross && cloth.offsetHeight * shrink <= room.clientHeight) break;
    shrink -= 0.04;
    cloth.style.setProperty("--shrink", shrink);
  }
  cloth.style.setProperty("--size", `${Math.max(best.size, SMALLEST)}px`);
  cloth.classList.remove("measuring");
}
