// Where the page should stand once it is answered. Charts and cards arrive late and move things, so the aim is held
// for a moment, or until the user scrolls.
import { noteInEntry, query } from "./address.js";
import { content, scroller } from "./streamlit.js";
import { isAnswered } from "./turns.js";

const HOLD_MS = 2500;
const ENOUGH_PX = 300; // of something tall
let aim = null; // returns whether its target is there yet
let aimEnds;

function aimAt(move) {
  aim = move;
  aimEnds = Infinity;
}

export function aimNow() {
  if (performance.now() > aimEnds) aim = null;
  if (isAnswered() && aim?.()) aimEnds = Math.min(aimEnds, performance.now() + HOLD_MS);
}

export function reveal(selector, block = "nearest") {
  aimAt(() => {
    const target = document.querySelector(selector);
    const box = target?.getBoundingClientRect();
    if (box && (box.top < 0 || Math.min(box.bottom, box.top + ENOUGH_PX) > innerHeight)) {
      target.scrollIntoView({ block: box.height > ENOUGH_PX ? "start" : block });
    }
    return target;
  });
}

export const scrollTo = (top) => scroller()?.scrollTo(0, top);
export const saveScroll = () => noteInEntry({ scroll: scroller()?.scrollTop });

// A tap can take the answer away. A shorter page would slide down, and the next tap would miss its card.
const holdHeight = () => content()?.style.setProperty("min-height", `${scroller()?.scrollTop + innerHeight}px`);

// Back and a reload return to where the page stood, and a link lands on its answer.
export function land(state) {
  content()?.style.removeProperty("min-height");
  if (state?.scroll !== undefined) aimAt(() => (scrollTo(state.scroll), true));
  else if (query()) reveal(".cl-answer", "start");
  else aimAt(null);
}

export function watchScrolling() {
  for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    addEventListener(type, () => aimAt(null), { capture: true, passive: true });
  }
  addEventListener("pointerdown", holdHeight, { capture: true, passive: true });
  let resting;
  const scrolled = () => {
    clearTimeout(resting);
    resting = setTimeout(() => isAnswered() && !aim && saveScroll(), 200);
  };
  addEventListener("scroll", scrolled, true);
  if (content()) new ResizeObserver(aimNow).observe(content());
  land(history.state);
}
