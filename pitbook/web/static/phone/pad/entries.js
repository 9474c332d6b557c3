const MOST_DIGITS = 10;

/** The item that is `step` places on from another in a ring, or an end if there is no other. */
function stepFrom(list, item, step) {
  if (!list.includes(item)) return list.at(step > 0 ? 0 : -1);
  return list.at((list.indexOf(item) + step) % list.length);
}

/** A keypad's answer so far: what has been done to each entry, and which one is in hand. */
export class Entries {
  constructor(form, saved) {
    this.form = form;
    this.all = form.entries.map((entry, index) => ({ ...entry, index }));
    this.seats = [...new Set(this.all.map((entry) => entry.seat))];
    this.isFullTable = this.seats[0] !== null;
    // `done` is in the order of doing. The order of seats is marked, so none is chosen here.
    this.state = saved ?? { done: [], digits: "", seat: null, active: null };
    if (!saved && !this.isFullTable) this.chooseSeat(null);
  }

  get active() {
    return this.all[this.state.active];
  }

  get atSeat() {
    return this.at(this.state.seat);
  }

  get isComplete() {
    return !this.all.some((entry) => this.isLeft(entry));
  }

  get text() {
    return this.state.done.map((result) => result.text).join(this.form.join) || this.form.none;
  }

  at(seat) {
    return this.all.filter((entry) => entry.seat === seat);
  }

  resultOf(entry) {
    return this.state.done.find((result) => result.index === entry.index);
  }

  shownFor(entry) {
    return this.resultOf(entry)?.shown ?? "";
  }

  isLeft(entry) {
    return !entry.optional && !this.resultOf(entry);
  }

  isSettled(seat) {
    const entries = this.at(seat);
    return entries.some((one) => this.resultOf(one)) && !entries.some((one) => this.isLeft(one));
  }

  choose(entry) {
    if (!entry) return;
    Object.assign(this.state, { seat: entry.seat, active: entry.index, digits: "" });
  }

  chooseSpot(seat, spot) {
    this.choose(this.at(seat).find((entry) => entry.spot === spot));
  }

  chooseSeat(seat) {
    const entries = this.at(seat);
    Object.assign(this.state, { seat, active: null, digits: "" });
    this.choose(entries.find((entry) => this.isLeft(entry)) ?? entries[0]);
  }

  stepEntry(step) {
    this.choose(stepFrom(this.atSeat, this.active, step));
  }

  stepSeat(step) {
    this.chooseSeat(stepFrom(this.seats, this.state.seat, step));
  }

  type(character) {
    const digits = (this.state.digits + character).replace(/^0(?=\d)/, "").replace(/^\./, "0.");
    const [whole, fraction = "", ...more] = digits.split(".");
    const fits = whole.length <= MOST_DIGITS && fraction.length <= this.form.decimals;
    if (fits && !more.length) this.state.digits = digits;
  }

  /** Take back the last digit, or else the entry's result. */
  erase() {
    const { state } = this;
    if (!state.digits) state.done = state.done.filter((result) => result.index !== state.active);
    state.digits = state.digits.slice(0, -1);
  }

  /** Finish the entry in hand, and go on at its seat. One that is changed keeps its turn. */
  finish(label) {
    const { index, keys } = this.active;
    const number = this.state.digits.replace(/\.$/, "");
    const text = keys.find((key) => key.label === label).text.replace("{n}", number);
    const shown = number ? `${label} ${this.form.sign}${number}` : label;
    const earlier = this.resultOf(this.active);
    if (earlier) Object.assign(earlier, { shown, text });
    else this.state.done.push({ index, shown, text });

    Object.assign(this.state, { active: null, digits: "" });
    const left = this.atSeat.filter((entry) => this.isLeft(entry));
    this.choose(left.find((entry) => entry.index > index) ?? left[0]);
  }
}
