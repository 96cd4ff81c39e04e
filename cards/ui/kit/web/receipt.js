// Drawn last in each run of a page, to tell the tab which message has been answered.
export default function ({ data }) {
  tab.receive(data);
}
