// The desk: the program, and what can be done with it.
/* global html, labels, setup, ask, kept, keep, filledIn, button, choice, drafted, editor, watchedFile, resultsPane, jobBar */
/* exported desk */

/** A search takes the first of these, and the next each time that it goes on. */
const SEARCH_SECONDS = [10, 60, 600];

/** @param {Done | undefined} done */
const hasFailed = (done) => done?.report?.accepted === false;

/** @param {{draft: string, key?: string, can: ShownProblem["can"], target: () => Partial<Work>, onJudged?: () => void}} problem @param {Visit} visit */
async function desk({ draft, key, can, target, onJudged }, { query, signal }) {
  const code = await editor("source", labels.yourCode, draft, signal, key);
  const input = html("textarea", { id: "input", class: "typed", rows: 3, spellcheck: "false", "aria-label": labels.ownInput });
  const { take: useInput, versions: earlierInputs } = await drafted(input, `input ${draft}`, { signal });
  const verdict = choice("verdict", labels.realVerdict, [["", labels.realVerdict], ...["WA", "TLE", "MLE", "RE"].map((code) => [code, labels[`real${code}`]])], null);
  const bar = jobBar(signal);

  /** @param {Outcome} outcome */
  const nextSteps = (outcome) => {
    const { kind, done, searched, round, isFinished } = outcome;
    if (!isFinished || !done) return [];
    const failing = done.input ?? undefined;
    const longer = Math.min(round + 1, SEARCH_SECONDS.length - 1);
    const goOn = () => (searched ? begin("why", { round: longer, before: done }) : begin(kind, { round: longer, input: failing }));
    return [
      Boolean((searched ?? done).ranOut) && button(filledIn("goOn", SEARCH_SECONDS[longer]), goOn, { id: "go-on" }),
      kind === "run" && hasFailed(done) && Boolean(can.why) && failing !== undefined && button(labels.why, () => begin("why", { input: failing }), { id: "then-why" }),
      Boolean(done.mayFix) && button(labels.fix, () => begin("fix", { input: failing }), { id: "then-fix" }),
      Boolean(done.fixed) && button(labels.apply, () => code.take(done.fixed ?? ""), { id: "apply" }),
      Boolean(failing && can.explain) && button(labels.explain, () => begin("explain", { input: failing }), { id: "then-explain" }),
      Boolean(failing) && kind !== "run" && button(labels.useAsInput, () => useInput(failing ?? "")),
    ];
  };
  const results = resultsPane(draft, code, nextSteps, signal);

  /**
   * Does a job. After `judge` come the search and the explanation.
   * @param {Kind} kind
   * @param {{input?: string, round?: number, before?: Done}} options `before` is the verdict that stands unless the search finds a failure.
   */
  const begin = async (kind, { input: given, round = 0, before } = {}) => {
    results.root.ariaBusy = "true";
    results.root.dispatchEvent(new Event("begun"));
    await code.settled();
    const program = { ...code.program(), file: files?.value || null };
    const turn = bar.takeTurn();
    /** @type {Outcome} */
    const outcome = { kind, program, round, done: before, opened: kind === "fix" ? Infinity : 1, isFinished: false };
    results.remember(outcome);
    /** @param {Kind} step */
    const perform = async (step) => {
      const work = { kind: step, ...target(), program, input: given, seconds: SEARCH_SECONDS[round], verdict: (step !== "judge" && verdict.value) || undefined };
      const done = await turn.perform("job", work, (soFar) => results.show(Object.assign(outcome, { kind: step, done: soFar })));
      if (outcome.done && !hasFailed(done)) outcome.searched = done;
      else Object.assign(outcome, { kind: step, done });
    };
    try {
      if (kind !== "judge") await perform(kind);
      else if (!can.judge) await perform(can.why ? "why" : "find");
      else {
        await perform("judge");
        onJudged?.();
        const mayLearnMore = hasFailed(outcome.done) ? outcome.done?.isCompiled && (can.why || can.find) : can.find;
        if (mayLearnMore && !turn.isStopped()) {
          results.show(outcome);
          await perform(can.why ? "why" : "find");
        }
      }
    } catch (error) {
      if (!turn.isStopped()) outcome.fault = error;
    }
    if (!turn.end()) return;
    results.show(Object.assign(outcome, { isFinished: true }));
    results.root.ariaBusy = "false";
  };

  const [reopened, mistake, linkedFile] = ["submission", "mistake", "file"].map((name) => query.get(name));
  const dropFromAddress = (/** @type {string[]} */ ...names) => {
    // By now the address may be another page's.
    if (signal.aborted || !names.some((name) => query.has(name))) return;
    for (const name of names) query.delete(name);
    history.replaceState(history.state, "", `#${query}`);
  };
  // A reload must neither judge the file again, nor show an old source in place of what has been typed since.
  dropFromAddress("file");
  code.area.addEventListener("input", () => dropFromAddress("submission", "mistake"), { once: true });
  const canJudge = can.judge || can.find;
  const onSave = () => canJudge && begin("judge");
  const chosen = reopened || mistake ? null : (linkedFile ?? kept(`file ${draft}`, ""));
  const files = setup.folder ? await watchedFile(code, chosen, (file) => keep(`file ${draft}`, file), onSave, signal) : null;
  if (reopened) {
    /** @type {Submitted} */
    const past = await ask("submission", { query: { id: reopened }, signal });
    code.show(past.source, past.language);
    code.status.textContent = [filledIn("reopened", reopened), past.title, past.verdict, past.summary].filter(Boolean).join(" · ");
  }
  if (mistake) {
    /** @type {Mistake} */
    const past = await ask("mistake", { query: { id: mistake }, signal });
    code.show(past.source, past.language);
    input.value = past.input ?? input.value;
  }

  document.addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
      event.preventDefault();
      document.getElementById(event.target === input ? "run" : "judge")?.click();
    },
    { signal },
  );

  const onInput = (/** @type {Kind} */ kind) => Boolean(can[kind]) && button(labels[kind], () => begin(kind, { input: input.value }), { id: kind });
  const judge = Boolean(canJudge) && button(labels.judge, () => begin("judge"), { id: "judge" });
  code.root.append(html("div", { class: "actions" }, judge, Boolean(can.find) && verdict), bar.root, html("p", { class: "aside keys" }, labels.editorKeys));
  const trying = html("section", { id: "trying", class: "card" }, html("div", { class: "tools" }, html("h3", {}, labels.ownInput), earlierInputs, onInput("run"), onInput("explain")), input);
  return {
    root: html("div", { id: "desk", class: "stacked" }, code.root, Boolean(can.run) && trying),
    results: results.root,
    useInput,
    program: code.program,
    /** Fills the input box if it is empty. @param {string} text */
    offerInput: (text) => (input.value ||= text),
    /** For once it is on the page. */
    resume() {
      const last = results.last();
      if (linkedFile) onSave();
      else if (last) results.show(Object.assign(last, { isFinished: true }));
    },
  };
}
