// The desk: the program, what can be done with it, and what came of that.
/* global html, labels, setup, ask, perform, kept, keep, filledIn, alarm, button, choice, drafted, editor, painted, reportSection, detailsSection, settleListings, player, questionsSection */
/* exported desk */

const WATCH_MS = 400;

/** Lets the editor follow a file of the served folder. @param {Awaited<ReturnType<typeof editor>>} code @param {string | null} chosen @param {(file: string) => void} onChoice @param {() => void} onSave @param {AbortSignal} signal */
async function watchedFile(code, chosen, onChoice, onSave, signal) {
  const list = async () => [["", labels.typed], ...(await ask("files", { signal })).files.map((/** @type {string} */ file) => [file, file])];
  const files = choice("file", labels.file, await list(), chosen);
  let seen = "";
  /** Whether it has changed. */
  const look = async () => {
    const path = files.value;
    /** @type {OpenedFile | null} */
    const opened = path ? await ask("file", { query: { path, seen }, signal }).catch((error) => ((code.status.textContent = error.message), null)) : null;
    if (!opened || path !== files.value) return false;
    code.status.textContent = labels.watching;
    if (opened.text === undefined || opened.stamp === seen) return false;
    code.show(opened.text, seen ? undefined : opened.language);
    seen = opened.stamp;
    return true;
  };
  const choose = () => {
    [seen, code.area.readOnly, code.status.textContent] = ["", files.value !== "", ""];
    onChoice(files.value);
    return look();
  };
  files.addEventListener("change", async () => (files.value || code.showDraft(), (await choose()) && onSave()));
  files.addEventListener("focus", async () => {
    const known = new Set([...files.options].map(({ value }) => value));
    for (const [value, words] of await list().catch(() => [])) if (!known.has(value)) files.add(html("option", { value }, words), 1);
  });
  code.root.addEventListener("taking", () => [(files.value = ""), choose()]);
  code.tools.children[0].after(files);
  await choose();
  const watch = async () => signal.aborted || [(await look()) && onSave(), setTimeout(watch, WATCH_MS)];
  setTimeout(watch, WATCH_MS);
  return files;
}

/** The learner's own lines in a player get the editor's colours. @param {HTMLElement} results @param {Awaited<ReturnType<typeof editor>>} code */
function paintPlayer(results, code) {
  results.querySelectorAll(".own #code > li").forEach((line, index) => {
    const pieces = code.coloursOf(index)?.map(([text, colour], at) => /** @type {Pieces[number]} */ ([at ? text : text.trimStart(), colour]));
    if (pieces?.map(([text]) => text).join("").trim() === line.textContent) line.replaceChildren(...painted(pieces));
  });
}

/** @param {{draft: string, can: ShownProblem["can"], target: () => Partial<Work>, onJudged?: () => void}} problem @param {Visit} visit */
async function desk({ draft, can, target, onJudged }, { query, signal }) {
  const code = await editor("source", labels.yourCode, draft, signal);
  const input = html("textarea", { id: "input", class: "typed", rows: 3, spellcheck: "false", "aria-label": labels.ownInput });
  const { take: useInput, versions: earlierInputs } = await drafted(input, `input ${draft}`, { signal });
  const seconds = choice("seconds", labels.searchTime, [10, 60, 600].map((count) => [String(count), filledIn("seconds", count)]), null);
  const verdict = choice("verdict", labels.realVerdict, [["", labels.realVerdict], ...["WA", "TLE", "MLE", "RE"].map((code) => [code, labels[`real${code}`]])], null);
  const [words, bar] = [html("span", { id: "progress-words", role: "status" }), html("progress", { "aria-label": labels.result })];
  const results = html("div", { id: "results", tabindex: -1 });
  let [running, showing, job] = [new AbortController(), new AbortController(), 0];
  /** How many hints the learner has opened in this job. */
  let opened = 1;
  signal.addEventListener("abort", () => [running.abort(), showing.abort()]);
  // A search that is stopped still reports the best so far.
  const stop = () => (job ? ask("stop", { body: { id: job } }).catch(() => {}) : running.abort());
  const status = html("div", { id: "status", hidden: "" }, bar, words, button(labels.stop, stop, { id: "stop" }));
  const action = (/** @type {Kind} */ kind, /** @type {() => string | undefined} */ given = () => undefined, id = /** @type {string} */ (kind)) => button(labels[kind], () => start(kind, given()), { id });

  /** @param {Kind} kind @param {Done} done */
  const show = (kind, { report, explanation, input: failing, lines, fixed, mayFix }) => {
    const given = () => failing ?? undefined;
    const failed = report && !report.accepted && report.texts.length > 0;
    const next = [
      failed && kind === "judge" && can.find && action("find", undefined, "then-find"),
      failed && (kind === "run" || kind === "find") && action("why", given, "then-why"),
      failed && kind === "judge" && can.why && action("why", undefined, "then-why"),
      mayFix && action("fix", given, "then-fix"),
      fixed && button(labels.apply, () => code.take(fixed), { id: "apply" }),
      failing && can.explain && action("explain", given, "then-explain"),
      failing && kind !== "run" && button(labels.useAsInput, () => useInput(failing)),
    ];
    if (report) {
      const onOpen = (/** @type {number} */ count, /** @type {number[]} */ named) => {
        opened = Math.max(opened, count);
        code.mark([...(lines ?? []), ...named]);
      };
      results.append(reportSection(report, { opened, onOpen }));
      results.querySelector(".verdict")?.after(html("div", { class: "actions" }, ...next.map((part) => part || null)));
      code.mark(lines ?? []);
    }
    if (explanation) {
      player(explanation, results, { followsReport: false, signal: showing.signal });
      results.append(questionsSection(explanation));
      if (kind !== "explain") paintPlayer(results, code);
    }
    if (report) results.append(detailsSection(report));
    settleListings();
  };

  /** @param {Kind} kind @param {string} [given] The input. @param {boolean} [isAsked] False for a save, which leaves the focus alone. */
  const start = async (kind, given, isAsked = true) => {
    running.abort();
    const own = (running = new AbortController());
    [job, status.hidden, words.textContent, results.ariaBusy] = [0, false, "", "true"];
    bar.removeAttribute("value");
    opened = kind === "fix" ? Infinity : 1;
    const hear = (/** @type {Progress} */ news) => {
      if (news.soFar) {
        showing.abort();
        results.replaceChildren();
        show(kind, news.soFar);
        return;
      }
      [job, words.textContent] = [news.job ?? job, news.progress ?? ""];
      if (news.share) bar.value = news.share;
      else bar.removeAttribute("value");
    };
    if (isAsked) status.scrollIntoView({ block: "nearest" });
    const program = { ...code.program(), file: files?.value || null };
    const done = await perform({ kind, ...target(), program, input: given, seconds: Number(seconds.value), verdict: verdict.value || undefined }, own.signal, hear).catch((error) => alarm(error));
    if (own !== running || signal.aborted) return;
    showing.abort();
    showing = new AbortController();
    [status.hidden, results.ariaBusy] = [true, "false"];
    results.replaceChildren();
    if (own.signal.aborted) return;
    if (done instanceof HTMLElement) results.append(done);
    else show(kind, done);
    if (kind === "judge") onJudged?.();
    if (isAsked && document.activeElement !== code.area) results.focus({ preventScroll: true });
    (results.querySelector(".verdict, h2") ?? results).scrollIntoView({ block: isAsked && document.activeElement !== code.area ? "start" : "nearest" });
  };
  const reopened = query.get("submission");
  const chosen = reopened ? null : (query.get("file") ?? kept(`file ${draft}`, ""));
  const onSave = () => can.judge && start("judge", undefined, false);
  const files = setup.folder ? await watchedFile(code, chosen, (file) => keep(`file ${draft}`, file), onSave, signal) : null;
  if (query.has("file")) onSave();
  if (reopened) {
    /** @type {Submitted} */
    const past = await ask("submission", { query: { id: reopened }, signal });
    code.show(past.source, past.language);
    code.status.textContent = [filledIn("reopened", reopened), past.title, past.verdict, past.summary].filter(Boolean).join(" · ");
  }

  document.addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Escape" && !status.hidden) stop();
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      document.getElementById(event.shiftKey ? "find" : event.target === input ? "run" : "judge")?.click();
    },
    { signal },
  );
  const offered = (/** @type {Kind[]} */ kinds, /** @type {(() => string) | undefined} */ given) => kinds.map((kind) => (can[kind] ? action(kind, given) : null));
  code.root.append(html("div", { class: "actions" }, ...offered(["judge", "find", "why"], undefined), can.find ? seconds : null, can.find ? verdict : null), status, html("p", { class: "aside keys" }, labels.editorKeys));
  const trying = html("section", { class: "card" }, html("div", { class: "tools" }, html("h3", {}, labels.ownInput), earlierInputs, ...offered(["run", "explain"], () => input.value)), input);
  return {
    root: html("div", { class: "stacked" }, code.root, can.run ? trying : null),
    results,
    useInput,
    /** Fills the input box if it is empty. @param {string} text */
    offerInput: (text) => (input.value ||= text),
  };
}
