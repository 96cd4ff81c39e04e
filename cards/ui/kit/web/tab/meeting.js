// Where the components find the tab. Each is a script of its own, and they load in any order.
const PLACE = Symbol.for("cardlab");

function meeting() {
  if (!window[PLACE]) {
    const place = (window[PLACE] = {});
    place.tab = new Promise((arrive) => (place.arrive = arrive));
  }
  return window[PLACE];
}

export const offerTab = (tab) => meeting().arrive(tab);

// The wait is inside the component, as WebKit fails when several imports of one module meet a top-level `await`.
export const withTab = (draw) => async (component) => draw(component, await meeting().tab);
