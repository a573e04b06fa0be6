// Past submissions.
/* global html, labels, setup, ask, filledIn, alarm, linkTo, button */
/* exported submissionsTable, historyPage */

/** @param {Submitted} submission */
function submissionRow({ id, at, handle, title, program, isOwn, language, verdict, accepted, time, memory, summary }) {
  const when = new Date(at).toLocaleString(setup.lang, { dateStyle: "short", timeStyle: "short" });
  const result = html("a", { href: linkTo(handle, { submission: String(id) }), class: accepted ? "good" : "bad", title: summary }, verdict);
  return html("tr", {}, ...[isOwn ? title : `${title} (${filledIn("someoneElses", program)})`, result, time, memory, language, when].map((cell) => html("td", {}, cell)));
}

/** Those of one problem, or for none of all. @param {string | null} problem @param {AbortSignal} signal */
function submissionsTable(problem, signal) {
  const [rows, note] = [html("tbody"), html("p", { class: "aside" })];
  const head = html("tr", {}, ...["problem", "result", "time", "memory", "language", "when"].map((name) => html("th", { scope: "col" }, labels[name])));
  const table = html("table", {}, html("thead", {}, head), rows);
  let oldest = 0;
  const more = button(labels.showMore, () => load(oldest), { hidden: "" });
  /** @param {number} before */
  const load = async (before) => {
    try {
      /** @type {{submissions: Submitted[], more: boolean}} */
      const answer = await ask("submissions", { query: { problem, before }, signal });
      rows.replaceChildren(...(before ? rows.children : []), ...answer.submissions.map(submissionRow));
      [oldest, more.hidden, table.hidden] = [answer.submissions.at(-1)?.id ?? 0, !answer.more, rows.children.length === 0];
      note.textContent = table.hidden ? labels.noSubmissions : "";
    } catch (error) {
      note.replaceChildren(alarm(error));
    }
  };
  const root = html("section", { id: "submissions", class: "card" }, html(problem ? "h3" : "h1", { tabindex: -1 }, labels.history), html("div", { class: "scroll" }, table), note, more);
  return { root, loaded: load(0), reload: () => load(0) };
}

/** @param {Visit} visit @returns {Promise<Opened>} */
async function historyPage({ signal }) {
  const { root, loaded } = submissionsTable(null, signal);
  await loaded;
  return { title: labels.history, page: root, focus: root.querySelector("h1") };
}
