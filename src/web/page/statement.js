// A problem's page: its statement and samples, beside the desk.
/* global html, labels, ask, perform, button, tierBadge, desk, submissionsTable */
/* exported problemPage */

/** The server has kept only harmless tags, and no attribute. @param {Prose} prose @returns {Node | string} */
const proseNode = (prose) => (typeof prose === "string" ? prose : html(prose[0], {}, ...prose[1].map(proseNode)));

/** @param {Sample} sample @param {(input: string) => void} use */
function samplePair({ titles, input, output }, use) {
  const side = (/** @type {string} */ title, /** @type {string} */ text, /** @type {HTMLElement | null} */ tool) =>
    html("div", {}, html("div", { class: "tools" }, html("h3", {}, title), tool), html("pre", { tabindex: 0 }, text));
  return html("div", { class: "sample" }, side(titles[0], input, button(labels.useAsInput, () => use(input))), output !== null && side(titles[1], output, null));
}

/** @param {string} handle @param {Visit} visit */
async function problemPage(handle, visit) {
  const { signal } = visit;
  /** @type {ShownProblem} */
  const problem = await ask("problem", { query: { handle }, signal });
  const past = submissionsTable(problem.key, signal);
  const work = await desk({ draft: problem.key, can: problem.can, target: () => ({ handle }), onJudged: past.reload }, visit);
  const samples = html("div", { id: "samples" }, ...problem.examples.map((sample) => samplePair(sample, work.useInput)));
  if (problem.examples.length > 0) work.offerInput(problem.examples[0].input);
  if (problem.can.sample) {
    const waiting = samples.appendChild(html("p", { class: "aside" }, labels.makingSample));
    const show = (/** @type {Done} */ { sample }) => sample && [waiting.replaceWith(samplePair(sample, work.useInput)), work.offerInput(sample.input)];
    perform({ kind: "sample", handle }, signal).then(show, (error) => (waiting.textContent = error.message));
  }

  const title = problem.title === problem.id ? problem.id : `${problem.id} ${problem.title}`;
  const statement = html(
    "article",
    { id: "statement", class: "card" },
    html("h1", { tabindex: -1 }, title),
    html("p", { class: "aside" }, tierBadge(problem.tier), problem.limits),
    ...[problem.refused, ...problem.notes].map((note) => note && html("p", { class: "note" }, note)),
    html("div", { id: "prose" }, ...(problem.prose ?? []).map(proseNode)),
    samples,
    // They give the method away.
    problem.tags.length > 0 && html("details", { id: "tags" }, html("summary", {}, labels.showTags), problem.tags.join(", ")),
  );
  return { title, page: html("div", {}, html("div", { class: "halves" }, statement, work.root), work.results, past.root), focus: statement.querySelector("h1") };
}
