// When the control that has the focus goes, the focus moves to the nearest thing that remains.
const CONTROLS = "button:enabled, a[href], summary";
let last = null; // the control, its words, and the elements around it from the inside out

export function watchFocus() {
  document.addEventListener("focusin", (event) => {
    const around = event.composedPath().filter((node) => node.matches?.("[class*=st-key-], .cl-board"));
    last = { control: event.target, words: event.target.textContent, around };
  });
  document.addEventListener("pointerdown", () => (last = null), true);
}

const isShown = (element) => element.getClientRects().length > 0;
const isLost = () => last && (last.control.disabled || !last.control.isConnected);

function focus(element) {
  if (element && !element.matches(CONTROLS)) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}

// Within a board that has just been redrawn.
export function refocusIn(board) {
  if (!isLost() || !last.around.includes(board)) return;
  const controls = [...board.querySelectorAll(CONTROLS)].filter(isShown);
  focus(controls.find(({ textContent }) => textContent === last.words) ?? controls[0]);
}

// Once the page has settled: to the answer or the heading of the smallest part that held the control.
export function refocus() {
  if (!isLost()) return;
  const parts = [...last.around.filter((part) => part.isConnected), document];
  const within = (part) => part.querySelector(".cl-answer") ?? part.querySelector("h1, h2");
  focus(parts.map(within).find(Boolean));
}
