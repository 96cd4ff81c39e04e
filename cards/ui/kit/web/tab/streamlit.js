// Streamlit's own elements, by the names in streamlit_ids.py. Any of them may be missing.
const find = (selector) => document.querySelector(selector);

export const scroller = () => find(":--main");
export const content = () => find(":--page");
export const isConnected = () => !find(":--disconnected");
export const isRunning = () => Boolean(find(":--running"));
export const isOutdated = (element) => Boolean(element.closest(":--outdated"));

// Streamlit's own notices cover the page, and speak to developers: "restart it in your terminal".
export const closeDialog = () => find(":--dialog button[aria-label=Close]")?.click();

// Calls `changed` now, and whenever the connection or the theme may have changed.
export function watchApp(changed) {
  const app = find(":--app");
  if (!app) return;
  const tell = () => changed({ scheme: getComputedStyle(app).colorScheme });
  new MutationObserver(tell).observe(app, { attributes: true });
  tell();
}
