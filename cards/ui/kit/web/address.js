// Keeps the browser's history short, opens our own links in place, and tells Python of Back and Forward.
let report;

// The hand that an address is about: its first parameter, without any bids and plays.
function subject(url) {
  const [first = ""] = url.searchParams.values();
  return first.split("|")[0].replace(/^\d:/, "");
}

function install() {
  const push = history.pushState.bind(history);
  let path = location.pathname;
  let arriving = true;

  // Streamlit pushes an entry for every change of the query, and has no way to replace one.
  history.pushState = (state, title, address) => {
    const [now, next] = [new URL(location.href), new URL(address, location.href)];
    const sameAnswer = now.pathname === next.pathname && (arriving || !now.search || subject(now) === subject(next));
    if (sameAnswer) history.replaceState(state, title, address);
    else push(state, title, address);
    path = location.pathname;
  };
  // Until the user acts, a new query only respells the link that they came by. Pushing it would trap Back.
  for (const type of ["pointerdown", "keydown", "input", "click"]) {
    addEventListener(type, () => (arriving = false), true);
  }

  addEventListener("popstate", () => {
    arriving = true;
    if (path === location.pathname) report({ id: Math.random(), query: location.search.slice(1) });
    path = location.pathname;
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest?.("a[data-inside]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (link.href !== location.href) push({}, "", link.href);
    dispatchEvent(new PopStateEvent("popstate"));
    document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
  });
}

export default function ({ setStateValue }) {
  if (!report) install();
  report = (message) => setStateValue("message", message);
}
