/** The state of a keypad's answer: what has been done to each entry, and which one is in hand. */
export class Entries {
  constructor(form, saved) {
    this.form = form;
    this.all = form.entries.map((entry, index) => ({ ...entry, index }));
    this.seats = [...new Set(this.all.map((entry) => entry.seat))];
    // `done` is in the order of doing. The first seat is the trainee's to choose.
    this.state = saved ?? { done: [], digits: "", seat: null, active: null };
    if (!saved && this.seats.length === 1) this.chooseSeat(this.seats[0]);
  }

  get active() {
    return this.all[this.state.active];
  }

  get atSeat() {
    return this.all.filter((entry) => entry.seat === this.state.seat);
  }

  get isComplete() {
    return !this.all.some((entry) => this.isLeft(entry));
  }

  get text() {
    return this.state.done.map((result) => result.text).join(this.form.join);
  }

  resultOf(entry) {
    return this.state.done.find((result) => result.index === entry.index);
  }

  isLeft(entry) {
    return !entry.optional && !this.resultOf(entry);
  }

  choose(entry) {
    Object.assign(this.state, { seat: entry.seat, active: entry.index, digits: "" });
  }

  /** Takes up a seat's first entry that is left, looking on from the index `after`. */
  chooseSeat(seat, after = -1) {
    Object.assign(this.state, { seat, active: null, digits: "" });
    const left = this.atSeat.filter((entry) => this.isLeft(entry));
    if (left.length) this.choose(left.find((entry) => entry.index > after) ?? left[0]);
  }

  type(character) {
    const digits = (this.state.digits + character).replace(/^0(?=\d)/, "").replace(/^\./, "0.");
    if (/^\d{1,9}(\.\d{0,2})?$/.test(digits)) this.state.digits = digits;
  }

  /** Takes back the last digit, or else the entry's result. */
  erase() {
    const { state } = this;
    if (!state.digits) state.done = state.done.filter((result) => result.index !== state.active);
    state.digits = state.digits.slice(0, -1);
  }

  /** Finishes the entry in hand. One that is changed keeps its place in the order. */
  finish(key) {
    const { index, seat } = this.active;
    const number = this.state.digits.replace(/\.$/, "");
    const shown = key.takes_number ? `${key.label} ${this.form.sign}${number}` : key.label;
    const result = { index, shown, text: key.text.replace("{n}", number) };
    const earlier = this.resultOf(this.active);
    if (earlier) Object.assign(earlier, result);
    else this.state.done.push(result);
    this.chooseSeat(seat, index);
  }
}
