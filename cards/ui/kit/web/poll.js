// Drawn last in a live fragment, to have it run again.
import { withTab } from "./tab/meeting.js";

export default withTab(({ parentElement, data, setStateValue }, tab) => {
  const drop = () => tab.dropPoll(parentElement);
  if (data.seconds === null) return drop();
  tab.wantPoll(parentElement, data.seconds, () => setStateValue("message", Math.random()));
  // Streamlit also cleans up after a call that newer data overtook.
  return () => setTimeout(() => parentElement.isConnected || drop());
});
