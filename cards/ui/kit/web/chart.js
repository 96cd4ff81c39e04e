// One Plotly chart, redrawn in place. Points with customdata answer to a click, or to the arrow keys and Enter.
import { withTab } from "./tab/meeting.js";

const charts = new WeakMap();
let library;

// Streamlit gives the file no lifetime, so a plain script tag would download it again on every visit.
// Run as inline text, unlike a blob's new address each time, it is not compiled again on a reload.
async function loadPlotly(address) {
  for (let cache = "force-cache", pause = 250; ; cache = "reload", pause = Math.min(2 * pause, 5000)) {
    try {
      const response = await fetch(address, { cache });
      // A proxy or a hotel's network can also answer "OK" with a page of its own.
      if (response.ok && response.headers.get("content-type")?.includes("javascript")) {
        document.head.append(Object.assign(document.createElement("script"), { text: await response.text() }));
      }
    } catch {
      // No connection.
    }
    if (window.Plotly) return;
    await new Promise((done) => setTimeout(done, pause));
  }
}

function template(root, colorway) {
  const themed = (name) => getComputedStyle(root).getPropertyValue(`--st-${name}`);
  const line = themed("border-color");
  const axis = { automargin: true, fixedrange: true, gridcolor: line, zeroline: false, title: { standoff: 8 } };
  return {
    layout: {
      colorway,
      font: { color: themed("text-color"), family: themed("font"), size: 13 },
      paper_bgcolor: "rgba(0,0,0,0)",
      plot_bgcolor: "rgba(0,0,0,0)",
      margin: { l: 8, r: 12, t: 24, b: 8 },
      xaxis: { ...axis, showgrid: false, showline: true, linecolor: line },
      yaxis: axis,
      bargap: 0.08,
      dragmode: false,
      hovermode: "x",
      legend: { orientation: "h", x: 0, y: 1.06, yanchor: "bottom" },
    },
  };
}

function create(parent, tab) {
  const root = parent.appendChild(document.createElement("div"));
  const chart = { root, tab, cursor: -1 };
  const points = () => root.data?.[chart.trace]?.customdata ?? [];
  root.className = "cl-chart";
  root.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) {
      chart.cursor = Math.min(Math.max(chart.cursor + step, 0), points().length - 1);
      Plotly.Fx.hover(root, [{ curveNumber: chart.trace, pointNumber: chart.cursor }]);
    } else if (event.key === "Enter" && chart.cursor >= 0) choose(chart, points()[chart.cursor]);
  };
  chart.words = parent.appendChild(Object.assign(document.createElement("p"), { className: "cl-unseen" }));
  chart.resizes = new ResizeObserver(() => root.data && root.offsetParent && Plotly.Plots.resize(root));
  chart.resizes.observe(root);
  return chart;
}

function markChosen(trace, chosen) {
  const index = trace.customdata.findIndex((id) => String(id) === chosen);
  if (index >= 0) Object.assign(trace, { selectedpoints: [index], unselected: { marker: { opacity: 0.4 } } });
}

function choose({ tab, data: { bars } }, id) {
  if (!bars) return;
  const resets = Object.fromEntries(bars.resets.map((name) => [name, null]));
  tab.go({ ...resets, [bars.param]: id }, { show: bars.show });
}

async function draw(chart) {
  await (library ??= loadPlotly(chart.data.library));
  const { root, data } = chart;
  if (!root.isConnected) return;
  const figure = JSON.parse(data.figure);
  chart.trace = figure.data.findIndex((trace) => trace.customdata);
  const clickable = chart.trace >= 0 && Boolean(data.bars);
  if (clickable) markChosen(figure.data[chart.trace], data.bars.chosen);
  root.role = clickable ? "application" : "img";
  root.ariaLabel = data.label + (clickable ? ". Arrow keys choose a bar, and Enter opens it." : "");
  if (clickable) root.tabIndex = 0;
  else root.removeAttribute("tabindex");
  const isNew = !root.data;
  const layout = { ...figure.layout, height: data.height, template: template(root, data.colours) };
  await Plotly.react(root, figure.data, layout, { displayModeBar: false });
  if (!isNew) return;
  root.on("plotly_click", ({ points }) => {
    const point = points.find(({ customdata }) => customdata != null);
    if (point) choose(chart, point.customdata);
  });
}

// Streamlit also cleans up after a call that newer data overtook, when the chart is still in use.
function release({ root, resizes }) {
  if (root.isConnected) return;
  resizes.disconnect();
  window.Plotly?.purge(root);
}

export default withTab(({ parentElement, data }, tab) => {
  if (!charts.has(parentElement)) charts.set(parentElement, create(parentElement, tab));
  const chart = charts.get(parentElement);
  chart.data = data;
  chart.words.textContent = data.figures;
  chart.root.style.height = `${data.height}px`;
  draw(chart);
  // In a task of its own, since a purge in the midst of Plotly's chain of promises makes it throw.
  return () => setTimeout(release, 0, chart);
});
