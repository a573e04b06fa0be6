// The parts that a learner can give a problem: its statement, a description of its input, and a slow solution.
/* global html, labels, ask, kept, keep, alarm, button, drafted, editor */
/* exported partsForm */

const EXAMPLES = ["N:1..100; A:-1000..1000 * N", "T:1..100; repeat T { N:1..1000; S:[a-z]{N} } where sum(N) <= 1000", "N:2..50 M:2..50; grid N M [.#] once [SE]", "N:2..100; tree N w:1..9"];
/** A statement that is being typed is read after this pause. */
const PAUSE_MS = 300;

/** Asks, and drops the answer if it has asked again since. @param {string} path @param {AbortSignal} signal */
function latestOnly(path, signal) {
  let asking = new AbortController();
  signal.addEventListener("abort", () => asking.abort());
  return async (/** @type {unknown} */ body) => {
    asking.abort();
    const own = (asking = new AbortController());
    const answer = await ask(path, { body, signal: own.signal }).catch((error) => ({ fault: error.message }));
    return own.signal.aborted ? null : answer;
  };
}

/** Each of the statement's sentences that has a doubt, with its doubts beside it. @param {DraftedDescription} draft */
function doubtsSection({ doubts, remarks }) {
  const reasons = (/** @type {string} */ sentence) => doubts.filter((it) => it.sentence === sentence).map((it) => html("span", { class: "reason" }, it.reason));
  const sentences = [...new Set(doubts.map((it) => it.sentence))];
  const item = (/** @type {string} */ sentence) => html("li", {}, sentence && html("mark", {}, sentence), ...reasons(sentence));
  return [html("p", { class: "note" }, labels.isADraft), doubts.length > 0 ? html("ul", {}, ...sentences.map(item)) : "", ...remarks.map((remark) => html("p", { class: "aside" }, remark))];
}

/** @param {{handle?: string, key?: string, spec?: string | null, draft?: DraftedDescription | null, isFunction?: boolean}} problem Empty for one of the learner's own. @param {AbortSignal} signal */
async function partsForm({ handle, key, spec: known, draft: own, isFunction: knownFunction }, signal) {
  const field = (/** @type {string} */ name) => (key ? `${name} ${key}` : name);
  const statement = html("textarea", { id: "pasted", class: "typed", rows: 3, "aria-label": labels.statement, placeholder: labels.pasteStatement });
  const spec = html("textarea", { id: "spec", class: "typed", rows: 4, spellcheck: "false", "aria-label": labels.description }, key ? (own?.spec ?? known ?? "") : EXAMPLES[0]);
  const isFunction = html("input", { id: "function", type: "checkbox" });
  isFunction.checked = knownFunction ?? kept("function", false);
  isFunction.addEventListener("change", () => key || keep("function", isFunction.checked));
  const reference = await editor("reference", labels.reference, key ? `reference ${key}` : "own reference", signal);
  const doubts = html("div", { id: "doubts", "aria-live": "polite" });
  const drawn = html("div", { id: "drawn", "aria-live": "polite" });

  const askPreview = latestOnly("describe", signal);
  const preview = async () => {
    /** @type {{samples?: string[], fault?: string} | null} */
    const answer = spec.value.trim() ? await askPreview({ text: spec.value }) : { samples: [] };
    if (!answer) return;
    drawn.replaceChildren(...(answer.samples?.map((sample) => html("pre", {}, sample)) ?? [alarm(answer.fault)]));
    spec.ariaInvalid = String(!answer.samples);
  };
  const description = await drafted(spec, field("spec"), { signal, onShown: preview });
  spec.addEventListener("input", preview);
  preview();

  const askDraft = latestOnly("draft-description", signal);
  /** @param {boolean} isTaken Whether the draft takes the description's place. */
  const read = async (isTaken) => {
    if (!statement.value.trim()) return doubts.replaceChildren(...(own ? doubtsSection(own) : []));
    /** @type {(DraftedDescription & {fault?: string}) | null} */
    const draft = await askDraft({ text: statement.value, handle });
    if (!draft) return;
    doubts.replaceChildren(...(draft.fault ? [alarm(draft.fault)] : doubtsSection(draft)));
    if (draft.fault || !isTaken || draft.spec === spec.value) return;
    const focused = document.activeElement;
    description.take(draft.spec);
    isFunction.checked = draft.isFunction;
    isFunction.dispatchEvent(new Event("change"));
    if (focused instanceof HTMLElement) focused.focus();
  };
  await drafted(statement, field("statement"), { signal, onShown: () => read(false) });
  read(false);
  let timer = 0;
  statement.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => read(true), PAUSE_MS);
  });

  const parts = () => ({ spec: spec.value, statement: statement.value, reference: reference.program(), function: isFunction.checked ? "solution" : null });
  const start = () =>
    ask("starter", { body: { handle, ...parts() }, signal }).then(
      ({ text }) => reference.take(text, "python"),
      (error) => (reference.status.textContent = error.message),
    );
  reference.root.append(html("div", { class: "actions" }, button(labels.startReference, start, { id: "starter" })));

  const example = (/** @type {string} */ text) => button(text, () => description.take(text), { class: "worded example" });
  const about = html(
    "div",
    { id: "parts" },
    html("h3", {}, labels.statement),
    statement,
    doubts,
    html("div", { class: "tools" }, html("h3", {}, labels.description), description.versions),
    spec,
    html("details", {}, html("summary", {}, labels.examples), ...EXAMPLES.map(example)),
    html("h3", {}, labels.sampleInputs),
    drawn,
    html("label", {}, isFunction, labels.asFunction),
  );
  return { about, reference: reference.root, statement, parts };
}
