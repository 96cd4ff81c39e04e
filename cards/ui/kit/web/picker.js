// The card picker. See picker.py for what it puts in the address.
import { withTab } from "./tab/meeting.js";

const LONGEST_TEXT = 20_000; // that an address can safely hold
const pickers = new WeakMap();

function element(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

// A screen reader would repeat words that are written again.
function say(region, words) {
  if (region.textContent !== words) region.textContent = words;
}

class Picker {
  constructor(parent, layout, tab) {
    Object.assign(this, layout, { tab, signature: JSON.stringify(layout), active: 0, group: Math.random(), hands: [], error: "" });
    this.columns = this.cards.length / 4;
    this.tabs = this.slots.map((_, index) =>
      element("button", { type: "button", onclick: () => ((this.active = index), this.paint()) }),
    );
    this.buttons = this.cards.map((card, index) =>
      element(
        "button",
        { type: "button", className: `cl-${card.suit}`, name: card.code, tabIndex: index ? -1 : 0 },
        element("span", { className: "cl-unseen" }, card.name),
        element("b", { ariaHidden: true }, card.rank),
        element("i", { ariaHidden: true }, card.symbol),
        element("small", { ariaHidden: true }),
      ),
    );
    this.buttons.forEach((button, index) => {
      button.onclick = () => this.toggle(this.cards[index].code);
      button.onfocus = () => this.buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
      button.onkeydown = (event) => this.moveFocus(event, index);
    });
    const grid = element("div", { className: "cl-grid", role: "group", ariaLabel: "Cards" }, ...this.buttons);
    grid.style.setProperty("--columns", this.columns);
    this.status = element("div", { className: "cl-needed", role: "status" });
    this.refusal = element("div", { className: "cl-refusal", role: "alert" });
    const tabs = element("div", { className: "cl-slots", hidden: this.slots.length === 1 }, ...this.tabs);
    const felt = element("div", { className: "cl-felt" }, tabs, grid, this.status);
    this.root = element("div", { className: "cl-picker" }, felt, this.toolbar(), this.textField(), this.refusal);
    parent.append(this.root);
  }

  toolbar() {
    const button = (label, onclick) => element("button", { type: "button", onclick }, label);
    const options = this.famous.map(([label, value]) => element("option", { value }, label));
    this.menu = element("select", { ariaLabel: "Famous hands", hidden: !options.length });
    this.menu.append(element("option", { value: "" }, "Famous hands"), ...options);
    this.menu.onchange = () => {
      const dropped = Object.fromEntries(Object.keys(this.typed).map((name) => [name, null]));
      if (this.menu.value) this.setText(this.menu.value, dropped);
    };
    const clear = button("Clear", () => this.startAfresh(this.slots.map(() => [])));
    const deal = button("Deal me a hand", () => this.startAfresh(this.dealt()));
    return element("div", { className: "cl-tools" }, clear, deal, this.menu);
  }

  dealt() {
    const pack = this.cards.map(({ code }) => code);
    const draw = () => pack.splice(Math.floor(Math.random() * pack.length), 1)[0];
    return this.slots.map(({ sizes }) => Array.from({ length: sizes.find(Boolean) }, draw));
  }

  startAfresh(hands) {
    this.active = 0;
    this.field.value = "";
    this.setHands(hands, this.afresh, true);
  }

  // A text area, as a one-line input would join the lines of a pasted hand.
  textField() {
    const field = element("textarea", { rows: 1, placeholder: this.hint, spellcheck: false, autocapitalize: "off" });
    field.setAttribute("autocorrect", "off");
    field.maxLength = LONGEST_TEXT;
    field.oninput = () => {
      this.setText(field.value, this.typed, { group: "typing", delay: this.tab.TYPING_PAUSE_MS });
      this.typedTurn = this.tab.turn();
    };
    this.field = field;
    return element("label", {}, element("span", {}, "Or type or paste"), field);
  }

  moveFocus(event, index) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.columns, ArrowDown: this.columns }[event.key];
    if (!step) return;
    event.preventDefault();
    this.buttons[index + step]?.focus();
  }

  room(slot, hands = this.hands) {
    return Math.max(...this.slots[slot].sizes) - hands[slot].length;
  }

  // The chosen slot while it has room, and then the next that has.
  openSlot() {
    const order = this.slots.map((_, step) => (this.active + step) % this.slots.length);
    return order.find((slot) => this.room(slot) > 0);
  }

  toggle(card) {
    const hands = this.hands.map((hand) => hand.filter((held) => held !== card));
    const owner = this.hands.findIndex((hand) => hand.includes(card));
    if (owner >= 0) {
      this.active = owner;
      return this.setHands(hands);
    }
    const single = Math.max(...this.slots[this.active].sizes) === 1;
    const slot = this.openSlot() ?? (single ? this.active : undefined);
    if (slot === undefined) {
      this.status.textContent = "No room: click a chosen card to take it out, or Clear.";
      return;
    }
    hands[slot] = this.room(slot) ? [...hands[slot], card] : [card];
    const open = hands.filter((_, index) => this.room(index, hands) > 0);
    if (this.fillLast && open.length === 1 && !this.room(slot, hands)) {
      open[0].push(...this.cards.map(({ code }) => code).filter((code) => !hands.flat().includes(code)));
    }
    this.active = slot;
    this.setHands(hands);
  }

  // Back undoes all the clicks that led from one whole hand to the next.
  setHands(hands, changes = {}, isNew = false) {
    if (isNew || !this.missing().some(Boolean)) this.group = Math.random();
    Object.assign(this, { hands, error: "" });
    this.active = this.openSlot() ?? this.active;
    const isFull = this.openSlot() === undefined;
    const picked = hands.map((hand) => hand.join("")).join("|");
    this.tab.go({ ...this.resets, ...changes, picked }, { group: this.group, show: isFull && !isNew && ".cl-answer" });
    this.paint();
  }

  setText(text, changes, options) {
    this.tab.go({ ...this.resets, ...changes, picked: null, [this.param]: text }, options);
  }

  receive({ turn, hands, text, error, changes }) {
    const reply = JSON.stringify([turn, hands, error]);
    Object.assign(this, changes);
    if (reply === this.reply) return;
    Object.assign(this, { reply, hands, error });
    if (turn !== this.typedTurn && this.field.value !== text) this.field.value = text;
    this.menu.value = this.famous.some(([, famous]) => famous === text) ? text : "";
    this.active = this.openSlot() ?? this.active;
    this.paint();
  }

  missing() {
    return this.slots.map(({ sizes }, slot) => {
      const count = this.hands[slot].length;
      return Math.min(...sizes.filter((size) => size >= count)) - count;
    });
  }

  needed() {
    const missing = this.missing();
    const slot = missing[this.active] ? this.active : missing.findIndex(Boolean);
    if (slot < 0) return "Complete. Click a card to take it out.";
    const where = this.slots.length > 1 ? `${this.slots[slot].name}: ` : "";
    return `${where}${missing[slot]} more card${missing[slot] === 1 ? "" : "s"} needed`;
  }

  paint() {
    this.buttons.forEach((button, index) => {
      const owner = this.hands.findIndex((hand) => hand.includes(this.cards[index].code));
      button.ariaPressed = owner >= 0;
      button.title = this.slots[owner]?.name ?? "";
      button.dataset.slot = owner;
      button.lastChild.textContent = this.slots[owner]?.mark ?? "";
    });
    this.tabs.forEach((tab, slot) => {
      tab.textContent = `${this.slots[slot].name} ${this.hands[slot].length}/${Math.max(...this.slots[slot].sizes)}`;
      tab.ariaPressed = slot === this.active;
      tab.dataset.slot = slot;
    });
    say(this.status, this.needed());
    say(this.refusal, this.error);
    this.refusal.hidden = !this.error;
    this.field.ariaInvalid = Boolean(this.error);
  }
}

export default withTab(({ parentElement, data }, tab) => {
  let picker = pickers.get(parentElement);
  // A reply to an earlier turn would undo a quick click.
  if (picker && data.turn !== tab.turn()) return;
  if (picker?.signature !== JSON.stringify(data.layout)) {
    const old = picker;
    const focused = ["field", "menu"].find((part) => old?.[part] === document.activeElement);
    old?.root.remove();
    pickers.set(parentElement, (picker = new Picker(parentElement, data.layout, tab)));
    if (old) [picker.typedTurn, picker.field.value] = [old.typedTurn, old.field.value];
    picker[focused]?.focus({ preventScroll: true });
  }
  picker.receive(data);
});
