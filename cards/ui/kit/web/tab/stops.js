// After how many batches the user stopped each run. It is this tab's alone, and outlasts a reload.
const KEY = "cardlab/stops/1";
const MOST = 50;
let stopped = {};

try {
  stopped = { ...JSON.parse(sessionStorage[KEY]) };
} catch {
  // None yet, or no storage.
}

export const stops = () => stopped;

// With `batches` null, the run goes on again.
export function stopAt(run, batches) {
  const others = Object.entries(stopped).filter(([name]) => name !== run);
  stopped = Object.fromEntries(batches === null ? others : [...others, [run, batches]].slice(-MOST));
  try {
    sessionStorage[KEY] = JSON.stringify(stopped);
  } catch {
    // It then lasts until a reload.
  }
}
