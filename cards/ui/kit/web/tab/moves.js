// A move is made from the position on show, so it waits while that is stale. And the next position's button stands
// in the same place, where a double tap would hit it.
import { turns } from "./turns.js";

const DOUBLE_TAP_MS = 400;
let movedAt = -Infinity;
let lastTap = {};

export function guardMoves() {
  const resting = performance.now() - movedAt < DOUBLE_TAP_MS;
  for (const button of document.querySelectorAll("[data-move]")) {
    button.ariaDisabled = resting || button.closest(".cl-board").drawn.turn !== turns.now;
  }
}

export function restMoves() {
  movedAt = performance.now();
  setTimeout(guardMoves, DOUBLE_TAP_MS + 10);
}

// For a button that adds to a log, which works while the page is stale.
export function isSecondOfDoubleTap(button) {
  const before = lastTap;
  lastTap = { button, at: performance.now() };
  return before.button === button && lastTap.at - before.at < DOUBLE_TAP_MS;
}
