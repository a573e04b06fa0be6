// A problem of one's own: a description of its input, and a slow solution.
/* global html, labels, ask, kept, keep, alarm, button, drafted, editor, desk */
/* exported ownPage */

const EXAMPLES = ["N:1..100; A:-1000..1000 * N", "T:1..100; repeat T { N:1..1000; S:[a-z]{N} } where sum(N) <= 1000", "N:2..50 M:2..50; grid N M [.#] once [SE]", "N:2..100; tree N w:1..9"];

/** @param {Visit} visit */
async function ownPage(visit) {
  const { signal } = visit;
  const spec = html("textarea", { id: "spec", class: "typed", rows: 3, spellcheck: "false", "aria-label": labels.description }, EXAMPLES[0]);
  const isFunction = html("input", { id: "function", type: "checkbox" });
  isFunction.checked = kept("function", false);
  isFunction.addEventListener("change", () => keep("function", isFunction.checked));
  const reference = await editor("reference", labels.reference, "own reference", signal);
  const target = () => ({ own: { spec: spec.value, reference: reference.program(), function: isFunction.checked ? "solution" : null } });
  const work = await desk({ draft: "own", can: { judge: true, run: true, find: true, why: true }, target }, visit);

  const drawn = html("div", { id: "drawn", "aria-live": "polite" });
  let asking = new AbortController();
  // Only the latest text is asked about, as a description that nothing satisfies takes a while.
  const describe = async () => {
    asking.abort();
    const own = (asking = new AbortController());
    /** @type {{samples?: string[], fault?: string}} */
    const { samples, fault } = await ask("describe", { body: { text: spec.value }, signal: own.signal }).catch((error) => ({ fault: error.message }));
    if (own.signal.aborted) return;
    drawn.replaceChildren(...(samples?.map((sample) => html("pre", {}, sample)) ?? [alarm(fault)]));
    spec.ariaInvalid = String(!samples);
  };
  signal.addEventListener("abort", () => asking.abort());
  const { take, versions } = await drafted(spec, "spec", { signal, onShown: describe });
  spec.addEventListener("input", describe);
  describe();

  const example = (/** @type {string} */ text) => button(text, () => take(text), { class: "worded example" });
  const about = html(
    "section",
    { class: "card" },
    html("h1", {}, labels.own),
    html("p", { class: "aside" }, labels.ownAbout),
    html("div", { class: "tools" }, html("h3", {}, labels.description), versions),
    spec,
    html("details", {}, html("summary", {}, labels.examples), ...EXAMPLES.map(example)),
    html("h3", {}, labels.sampleInputs),
    drawn,
    html("label", {}, isFunction, labels.asFunction),
  );
  return { title: labels.own, page: html("div", {}, html("div", { class: "halves" }, html("div", { class: "stacked" }, about, reference.root), work.root), work.results), focus: spec };
}
