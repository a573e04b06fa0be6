// One screen to work in: the problem or the result on one side, and the code on the other.
/* global html, labels, button, settleListings */
/* exported bench */

/** On a narrow screen they stand one under another, and the tabs are not shown. @param {(HTMLElement | false)[]} problem @param {Desk} work */
function bench(problem, work) {
  /** @param {string} side */
  const turnTo = (side) => {
    root.dataset.side = side;
    for (const tab of tabs.children) tab.ariaPressed = String(tab.id === `to-${side}`);
    settleListings();
  };
  const toResult = button(labels.result, () => turnTo("result"), { id: "to-result", disabled: "" });
  const tabs = html("div", { id: "tabs" }, button(labels.problem, () => turnTo("problem"), { id: "to-problem" }), toResult);
  const root = html("div", { id: "bench" }, tabs, html("div", { id: "told", class: "stacked" }, ...problem), work.root, work.results);
  let isNewJob = true;
  work.results.addEventListener("shown", () => {
    toResult.disabled = false;
    // A later part of the same job leaves the reader where they are.
    if (isNewJob) {
      turnTo("result");
      if (tabs.offsetParent) scrollTo(0, 0);
      else if (!document.activeElement?.matches("textarea")) work.results.querySelector(".verdict, .alarm, h2")?.scrollIntoView({ block: "center" });
    }
    isNewJob = false;
  });
  work.results.addEventListener("begun", () => (isNewJob = true));
  turnTo("problem");
  return root;
}
