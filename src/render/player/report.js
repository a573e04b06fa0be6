// A verdict, with its input and outputs.
/* global html, card, labels, hintsSection, paragraph */
/* exported reportSection, detailsSection, settleListings */

/** @param {Listing} text */
function listing({ title, first, lines, marked, more }) {
  const row = (/** @type {[string, string, string]} */ [before, part, after], /** @type {number} */ index) =>
    html("div", { class: index === marked ? "line marked" : "line" }, html("span", { class: "number" }, String(first + index)), html("span", {}, before, index === marked && html("mark", {}, part), after));
  const rest = more > 0 && html("div", { class: "aside" }, labels.more.replace("#", String(more)));
  const box = html("div", { class: "listing", tabindex: 0 }, ...lines.map(row), lines.length === 0 && html("div", { class: "aside" }, labels.nothing), rest);
  const expand = html("button", { class: "expand", type: "button", hidden: "" }, labels.expand);
  expand.addEventListener("click", () => (expand.textContent = box.classList.toggle("whole") ? labels.collapse : labels.expand));
  return card(title, html("div", {}, box, expand));
}

/** Once the listings are laid out: opens each at its mark, and offers the whole of one that goes on. */
function settleListings() {
  for (const box of document.querySelectorAll(".listing")) {
    if (box.scrollHeight <= box.clientHeight || box.classList.contains("clipped")) continue;
    box.classList.add("clipped");
    box.nextElementSibling?.removeAttribute("hidden");
    const mark = box.querySelector("mark");
    if (mark) box.scrollTop += mark.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2;
  }
}

/** @param {CaseReport} report @param {Hinting} hinting */
function reportSection({ findings, verdict, accepted, program, sentences, summary, hints, texts, extras }, hinting = {}) {
  return html(
    "section",
    { id: "report" },
    html("h2", { class: accepted ? "verdict good" : "verdict bad" }, verdict, " ", html("span", { class: "aside" }, program)),
    ...sentences.map(paragraph),
    html("div", { class: "columns" }, ...texts.map(listing)),
    findings.length > 0 && hintsSection(findings, hinting),
    ...summary.map(paragraph),
    hints.length > 0 && card(labels.hints, html("ul", {}, ...hints.map((hint) => html("li", {}, hint)))),
    ...extras.map(listing),
  );
}

/** @param {CaseReport} report */
function detailsSection({ details }) {
  return html("section", { id: "details" }, details.length > 0 && html("h3", {}, labels.details), ...details.map((sentence) => html("p", { class: "aside" }, sentence)));
}
