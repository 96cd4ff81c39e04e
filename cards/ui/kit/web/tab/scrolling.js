// Where the page should stand once it is answered. Charts and cards arrive late and move things, so the aim is held
// for a moment, or until the user scrolls.
const HOLD_MS = 2500;
const ENOUGH_PX = 300; // of something tall
let aim = null; // returns whether its target is there yet
let aimEnds;

const scroller = () => document.querySelector("[data-testid=stMain]");

function aimAt(move) {
  aim = move;
  aimEnds = Infinity;
}

function aimNow() {
  if (performance.now() > aimEnds) aim = null;
  if (answeredTurn === turn && aim?.()) aimEnds = Math.min(aimEnds, performance.now() + HOLD_MS);
}

function reveal(selector, block = "nearest") {
  aimAt(() => {
    const target = document.querySelector(selector);
    const box = target?.getBoundingClientRect();
    if (box && (box.top < 0 || Math.min(box.bottom, box.top + ENOUGH_PX) > innerHeight)) {
      target.scrollIntoView({ block: box.height > ENOUGH_PX ? "start" : block });
    }
    return target;
  });
}

// Back and a reload return to where the page stood, and a link lands on its answer.
function land(state) {
  if (state?.scroll !== undefined) aimAt(() => (scroller().scrollTo(0, state.scroll), true));
  else if (address.search) reveal(".cl-answer", "start");
  else aimAt(null);
}

function saveScroll() {
  try {
    replace({ scroll: scroller().scrollTop }, "");
  } catch {}
}

function watchScrolling() {
  for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    addEventListener(type, () => aimAt(null), { capture: true, passive: true });
  }
  let resting;
  const scrolled = () => {
    clearTimeout(resting);
    resting = setTimeout(() => answeredTurn === turn && !aim && saveScroll(), 200);
  };
  addEventListener("scroll", scrolled, true);
  new ResizeObserver(aimNow).observe(document.querySelector("[data-testid=stMainBlockContainer]"));
  land(history.state);
}
