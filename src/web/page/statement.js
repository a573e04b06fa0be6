// A problem's page: its statement and samples, beside the desk.
/* global html, labels, ask, perform, button, alarm, filled, tierBadge, desk, bench, partsForm, submissionsTable, visit */
/* exported problemPage */

/** The server has kept only harmless tags and attributes. @param {Prose} prose @param {boolean} isMath @returns {Node | string} */
function proseNode(prose, isMath) {
  if (typeof prose === "string") return prose;
  const [tag, inner, attributes = {}] = prose;
  const isInMath = isMath || tag === "math";
  const element = isInMath ? document.createElementNS("http://www.w3.org/1998/Math/MathML", tag) : document.createElement(tag);
  return filled(element, attributes, inner.map((part) => proseNode(part, isInMath)));
}

/** Where the learner gives what the collections lack. It is made when it is first opened. @param {string} handle @param {ShownProblem} problem @param {AbortSignal} signal */
async function missingParts(handle, problem, signal) {
  const root = html("details", { id: "missing", class: "card" }, html("summary", {}, labels.giveParts));
  const fill = async () => {
    const form = await partsForm({ handle, key: problem.key, spec: problem.description, draft: problem.draft, isFunction: problem.isFunction }, signal);
    const fault = html("div");
    const change = (/** @type {string} */ path) => ask(path, { body: { handle, ...form.parts() }, signal }).then(visit, (error) => fault.replaceChildren(alarm(error)));
    const actions = html("div", { class: "actions" }, button(labels.keepParts, () => change("keep"), { id: "keep" }), problem.hasKept && button(labels.forgetParts, () => change("forget"), { id: "forget" }));
    root.append(form.about, form.reference, actions, fault);
  };
  root.open = !problem.can.judge || problem.lacksReference;
  if (root.open) await fill();
  else root.addEventListener("toggle", fill, { once: true });
  return root;
}

/** @param {Sample} sample @param {(input: string) => void} use */
function samplePair({ titles, input, output }, use) {
  const side = (/** @type {string} */ title, /** @type {string} */ text, /** @type {HTMLElement | null} */ tool) =>
    html("div", {}, html("div", { class: "tools" }, html("h3", {}, title), tool), html("pre", { tabindex: 0 }, text));
  return html("div", { class: "sample" }, side(titles[0], input, button(labels.useAsInput, () => use(input))), output !== null && side(titles[1], output, null));
}

/** @param {string} handle @param {Visit} visiting @returns {Promise<Opened>} */
async function problemPage(handle, visiting) {
  const { signal } = visiting;
  /** @type {ShownProblem} */
  const problem = await ask("problem", { query: { handle }, signal });
  const past = submissionsTable(problem.key, signal);
  const work = await desk({ draft: problem.key, key: problem.key, can: problem.can, target: () => ({ handle }), onJudged: past.reload }, visiting);
  const samples = html("div", { id: "samples" }, ...problem.examples.map((sample) => samplePair(sample, work.useInput)));
  if (problem.examples.length > 0) work.offerInput(problem.examples[0].input);
  if (problem.can.sample) {
    const waiting = samples.appendChild(html("p", { class: "aside" }, labels.makingSample));
    const show = (/** @type {Done} */ { sample }) => sample && [waiting.replaceWith(samplePair(sample, work.useInput)), work.offerInput(sample.input)];
    perform("job", { kind: "sample", handle }, signal).then(show, (error) => (waiting.textContent = error.message));
  }

  // A fault in making the tests is met again, and told, in judging.
  if (problem.can.judge) perform("job", { kind: "prepare", handle, program: work.program() }, signal).catch(() => {});

  const title = problem.title === problem.id ? problem.id : `${problem.id} ${problem.title}`;
  const statement = html(
    "article",
    { id: "statement", class: "card" },
    html("h1", { tabindex: -1 }, title),
    html("p", { class: "aside" }, tierBadge(problem.tier), problem.limits),
    ...[problem.refused, ...problem.notes].map((note) => note && html("p", { class: "note" }, note)),
    html("div", { id: "prose" }, ...(problem.prose ?? []).map((part) => proseNode(part, false))),
    samples,
    // They give the method away.
    problem.tags.length > 0 && html("details", { id: "tags" }, html("summary", {}, labels.showTags), problem.tags.join(", ")),
  );
  const told = [statement, problem.mayKeep && (await missingParts(handle, problem, signal)), past.root];
  return { title, page: bench(told, work), focus: statement.querySelector("h1"), onShown: work.resume };
}
