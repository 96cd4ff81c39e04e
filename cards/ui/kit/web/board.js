// Draws Python's HTML and reports clicks on its buttons. Each message repeats the recent ones, so none is lost.
const boards = new WeakMap();

export default function ({ parentElement, data, setStateValue }) {
  if (!boards.has(parentElement)) {
    boards.set(parentElement, { root: parentElement.appendChild(document.createElement("div")), clicks: [] });
  }
  const board = boards.get(parentElement);
  board.root.onclick = (event) => {
    const button = event.target.closest("button[data-value]");
    if (!button) return;
    board.clicks = [...board.clicks, [Math.random(), button.dataset.value]].slice(-data.remember);
    setStateValue("message", { clicks: board.clicks });
  };

  const draw = () => {
    if (board.pressed || board.html === data.html) return;
    const focused = board.root.contains(document.activeElement) && document.activeElement;
    board.root.innerHTML = board.html = data.html;
    if (!focused) return;
    const buttons = [...board.root.querySelectorAll("button:enabled")];
    (buttons.find((button) => button.dataset.value === focused.dataset.value) ?? buttons[0])?.focus({
      preventScroll: true,
    });
  };
  // Replacing a button between press and release would swallow the click.
  board.draw = draw;
  board.root.onpointerdown = () => {
    board.pressed = true;
    const listening = new AbortController();
    const release = () => {
      listening.abort();
      setTimeout(() => ((board.pressed = false), board.draw()), 30);
    };
    for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
      addEventListener(type, release, { signal: listening.signal });
    }
  };
  draw();
}
