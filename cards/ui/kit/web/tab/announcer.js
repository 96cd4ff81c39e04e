// The one live region. It reads out each `data-announce` that is new, once it has settled.
import { isOutdated } from "./streamlit.js";

const region = Object.assign(document.createElement("div"), { ariaLive: "polite" });
let seen = [];
let said = [];

// Text within a live run changes until the run ends. See live.py for the two containers.
function isStillWorked(element) {
  return [...document.querySelectorAll("[data-run][data-state=running]")].some(({ dataset }) =>
    element.closest(`.st-key-cl-live-${dataset.run}, .st-key-cl-headline-${dataset.run}`),
  );
}

const isReady = (element) => !(isOutdated(element) || element.closest("details:not([open])") || isStillWorked(element));

// Call it at intervals. A text must stand for two calls, as the parts of a page are drawn one after another.
export function announce() {
  const ready = [...document.querySelectorAll("[data-announce]")].filter(isReady);
  const texts = [...new Set(ready.map((element) => element.dataset.announce || element.innerText))];
  const isSteady = texts.join("\n") === seen.join("\n");
  seen = texts;
  if (!isSteady) return;
  const news = texts.filter((text) => !said.includes(text));
  said = texts;
  if (news.length) region.replaceChildren(...news.map((text) => Object.assign(document.createElement("p"), { textContent: text })));
}

// In a shadow, since its words repeat the page's, and no script or style that looks for those should meet them.
export function addLiveRegion() {
  const host = Object.assign(document.createElement("div"), { className: "cl-unseen" });
  host.attachShadow({ mode: "closed" }).append(region);
  document.body.append(host);
}
