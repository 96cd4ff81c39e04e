// Every change to the question is a new turn, and the page is stale until that turn is answered.
export const turns = {
  now: 0,
  answered: -1,
  awaiting: true, // a reply, which may be to a message that changed no question
  askedAt: performance.now(),
  arrivals: 0, // by a link, Back or Forward
  cameBack: performance.getEntriesByType("navigation")[0]?.type === "back_forward",
};

export const isAnswered = () => turns.answered === turns.now;
