// What came of the last job, beside the code.
/* global html, labels, setup, alarm, painted, reportSection, detailsSection, settleListings, player, questionsSection */
/* exported resultsPane, spoken */

/** Each desk's last outcome, which outlives a visit and a change of language. @type {Map<string, Outcome>} */
const outcomes = new Map();

/** The learner's own lines in a player get the editor's colours. @param {HTMLElement} results @param {Editor} code */
function paintPlayer(results, code) {
  results.querySelectorAll(".own #code > li").forEach((line, index) => {
    const pieces = code.coloursOf(index)?.map(([text, colour], at) => /** @type {Pieces[number]} */ ([at ? text : text.trimStart(), colour]));
    if (pieces?.map(([text]) => text).join("").trim() === line.textContent) line.replaceChildren(...painted(pieces));
  });
}

/** A job's result in the page's language. @param {Done} done */
const spoken = (done) => (done.lang !== setup.lang && done.other ? done.other : done);

/**
 * @param {string} draft Which desk it belongs to.
 * @param {Editor} code
 * @param {(outcome: Outcome) => (HTMLElement | false)[]} nextSteps
 * @param {AbortSignal} signal
 */
function resultsPane(draft, code, nextSteps, signal) {
  const root = html("div", { id: "results", tabindex: -1 });
  const staleNote = html("p", { id: "stale", class: "note", role: "status" }, labels.stale);
  /** @type {Outcome | undefined} */
  let shown;
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());

  const isStale = () => {
    const judged = shown?.program;
    const { text, language } = code.program();
    return judged !== undefined && (judged.text !== text || judged.language !== language);
  };
  const markStale = () => {
    staleNote.hidden = !isStale();
    root.classList.toggle("stale", isStale());
  };
  code.root.addEventListener("edited", markStale);

  /** @param {Outcome} outcome */
  const show = (outcome) => {
    shown = outcome;
    showing.abort();
    showing = new AbortController();
    const { report, explanation, lines = [] } = outcome.done ? spoken(outcome.done) : {};
    const mark = (/** @type {number[]} */ named) => isStale() || code.mark([...lines, ...named]);
    const actions = html("div", { class: "actions" }, ...nextSteps(outcome));
    root.replaceChildren(staleNote);
    if (report) {
      const onOpen = (/** @type {number} */ count, /** @type {number[]} */ named) => {
        outcome.opened = Math.max(outcome.opened, count);
        mark(named);
      };
      const section = root.appendChild(reportSection(report, { opened: outcome.opened, onOpen }));
      section.querySelector(".verdict")?.after(actions);
      const searched = outcome.searched && spoken(outcome.searched).report;
      if (searched) section.append(html("div", { id: "searched" }, html("h3", {}, searched.verdict), ...searched.summary.filter((it) => !report.summary.includes(it)).map((it) => html("p", {}, it))));
      mark([]);
    }
    if (outcome.fault) root.append(alarm(outcome.fault));
    else if (!outcome.done) root.append(html("p", { class: "note" }, labels.unfinished));
    if (explanation) {
      player(explanation, root, { followsReport: false, signal: showing.signal });
      root.append(questionsSection(explanation));
      if (outcome.kind !== "explain") paintPlayer(root, code);
    }
    if (report) root.append(detailsSection(report));
    markStale();
    root.dispatchEvent(new Event("shown"));
    settleListings();
  };
  return { root, show, remember: (/** @type {Outcome} */ outcome) => outcomes.set(draft, outcome), last: () => outcomes.get(draft) };
}
