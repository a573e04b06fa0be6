// The findings of `why`, which open one at a time.
/* global html, card, labels */
/* exported hintsSection, paragraph */

/** What stands between two backticks is code. @param {string} text */
const paragraph = (text) => html("p", {}, ...text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html("code", {}, part) : part)));

/** @param {Tables} tables */
function sideBySide({ sides, rows, columns, wrong }) {
  const table = (/** @type {Tables["sides"][number]} */ [title, cells], /** @type {number} */ side) => {
    const kind = (/** @type {number} */ row, /** @type {number} */ column) => (row === wrong[0] && column === wrong[1] ? ["bad", "good"][side] : "plain");
    const head = html("tr", {}, rows.length > 0 && html("th"), ...columns.map((column) => html("th", {}, String(column))));
    const body = cells.map((texts, row) => html("tr", {}, rows.length > 0 && html("th", {}, String(rows[row])), ...texts.map((text, column) => html("td", {}, html("span", { class: `cell ${kind(row, column)}` }, text)))));
    return html("div", { class: "side" }, html("p", { class: "aside" }, title), html("div", { class: "scroll" }, html("table", { class: "indexed" }, head, ...body)));
  };
  return html("div", { class: "sides" }, ...sides.map(table));
}

/** @param {Hint} hint */
function hintCard({ title, lines, diff, sentences, tables }) {
  const paragraphs = (/** @type {string[]} */ texts) => texts.map(paragraph);
  const suspect = (/** @type {Hint["lines"][number]} */ { line, code, reasons }) =>
    html("li", {}, html("div", { class: "line" }, html("span", { class: "number" }, String(line)), html("span", {}, code)), ...paragraphs(reasons));
  const changed = (/** @type {string} */ line) => html("div", { class: `line ${{ "+": "good", "-": "bad", "@": "faded" }[line[0]] ?? ""}` }, line);
  const parts = [lines.length > 0 && html("ol", { class: "suspects" }, ...lines.map(suspect)), diff.length > 0 && html("div", { id: "diff" }, ...diff.map(changed))];
  return card(title, html("div", {}, ...parts.map((part) => part || null), ...paragraphs(sentences), tables && sideBySide(tables)), "hint");
}

/**
 * So many hints are open at first. A line is marked in the source only once a hint has named it.
 * @param {Hint[]} hints @param {Hinting} hinting
 */
function hintsSection(hints, { opened = 1, onOpen = () => {} }) {
  const next = html("button", { id: "next-hint", type: "button", class: "worded" });
  const root = html("div", { id: "hints" }, next);
  let count = 0;
  const open = () => {
    const made = hintCard(hints[count++]);
    next.before(made);
    next.hidden = count === hints.length;
    next.textContent = `${labels.nextHint}: ${hints[count]?.title ?? ""}`;
    const lines = hints.slice(0, count).flatMap((hint) => hint.lines.map(({ line }) => line));
    document.querySelectorAll(".own #code > li").forEach((item, index) => item.classList.toggle("suspect", lines.includes(index + 1)));
    onOpen(count, lines);
    return made;
  };
  next.addEventListener("click", () => {
    const made = open();
    made.tabIndex = -1;
    if (next.hidden) made.focus({ preventScroll: true });
  });
  // The player, whose lines are marked, is made after this.
  queueMicrotask(() => {
    while (count < Math.min(opened, hints.length)) open();
  });
  return root;
}
