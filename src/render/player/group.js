// A group's verdicts, as a table of members by problems.
/* global html, reportSection, settleListings */
/* exported groupSection */

/** A cell that did not pass opens its report under the table. @param {GroupTable} table */
function groupSection({ members, problems, cells, tally, notes }) {
  const opened = html("div", { id: "opened", tabindex: -1 });
  /** @param {GroupEntry} entry */
  const mark = ({ file, mark, isAccepted, remark, report }) => {
    const title = [file, remark].filter(Boolean).join(": ");
    if (isAccepted) return html("span", { class: "good entry", title }, mark);
    const made = html("button", { type: "button", class: `entry ${report ? "bad" : "first"}`, title }, mark);
    made.addEventListener("click", () => {
      opened.replaceChildren(report ? reportSection(report) : html("p", { class: "note" }, title));
      settleListings();
      opened.focus();
    });
    return made;
  };
  const head = html("tr", {}, html("td"), ...problems.map((problem) => html("th", { scope: "col" }, problem)));
  const row = (/** @type {string} */ member, /** @type {number} */ at) => html("tr", { class: "plain" }, html("th", { scope: "row" }, member), ...cells[at].map((cell) => html("td", {}, ...cell.map(mark))));
  const table = html("table", {}, html("thead", {}, head), html("tbody", {}, ...members.map(row)));
  return html("section", { id: "group" }, html("div", { class: "card scroll" }, table), html("p", {}, tally), opened, ...notes.map((note) => html("p", { class: "aside" }, note)));
}
