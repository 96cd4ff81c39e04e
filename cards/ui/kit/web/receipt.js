// Drawn last in each run of a page, to tell the tab which message has been answered.
import { withTab } from "./tab/meeting.js";

export default withTab(({ data }, tab) => {
  tab.receive(data);
});
