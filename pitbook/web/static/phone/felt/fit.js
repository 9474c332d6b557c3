// Finds the largest cards with which a cloth fits its room. Sizes are widths in pixels.

const SMALLEST = 22;
const LARGEST = 96;
const SMALLEST_CHIP = 26;
const LARGEST_CHIP = 44;
const COMFORTABLE = 33;
// See felt.css. Where it is cramped, chips whose amount is printed give up their room.
const BY_PREFERENCE = [["rows", "margins"], ["rows cramped", "margins cramped"], ["packed cramped"]];
// A less usual arrangement has to give cards that are this much larger.
const WORTH_A_CHANGE = 1.06;

function fits(cloth, room, size, scale = 1) {
  cloth.style.setProperty("--size", `${size}px`);
  return cloth.offsetHeight * scale <= room.clientHeight && cloth.scrollWidth <= cloth.clientWidth;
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

function bestArrangement(cloth, room) {
  let best = { size: 0 };
  for (const arrangements of BY_PREFERENCE) {
    for (const arrangement of arrangements) {
      const size = largestSize(cloth, room, arrangement);
      if (size > best.size * WORTH_A_CHANGE) best = { size, arrangement };
    }
    if (best.size >= COMFORTABLE) break;
  }
  return best;
}

/** Chips are as large as lets all the bets stand in one row. Failing that, labels are folded. */
function sizeChips(cloth) {
  const bets = cloth.querySelector(".felt-bets");
  cloth.dataset.arranged = "unfolded";
  for (const isFolded of [false, true]) {
    cloth.classList.toggle("folded", isFolded);
    for (let size = LARGEST_CHIP; size >= SMALLEST_CHIP; size -= 2) {
      cloth.style.setProperty("--largest-chip", `${size}px`);
      if (bets.offsetWidth <= cloth.clientWidth) return;
    }
  }
}

/** Where even the smallest cards are too large, the whole cloth is drawn smaller. */
function shrink(cloth, room) {
  cloth.dataset.arranged = "packed cramped";
  for (let scale = 1; scale > 0.5; scale -= 0.04) {
    cloth.style.setProperty("--shrink", scale);
    if (fits(cloth, room, SMALLEST, scale)) return;
  }
}

/** Arranges and sizes a cloth, which must be in the page. */
export function fit(cloth, room) {
  cloth.className = "felt-cloth measuring";
  cloth.style.removeProperty("--shrink");
  sizeChips(cloth);
  const best = bestArrangement(cloth, room);
  cloth.dataset.arranged = best.arrangement;
  if (best.size < SMALLEST) shrink(cloth, room);
  else cloth.style.setProperty("--size", `${best.size}px`);
  cloth.classList.remove("measuring");
}
