// A study list, in its order, with the learner's progress.
/* global html, labels, setup, ask, kept, keep, filledIn, alarm, linkTo, button, choice, drafted, problemRow, SURVEY_MS */
/* exported studyPage */

/** @param {StudyList} list */
function studyView({ sections, solved, total, next, isSurveying }) {
  const row = (/** @type {ListedProblem} */ problem) => (problem.handle ? problemRow(problem) : html("li", { class: "absent" }, html("span", { class: "id" }, problem.id), labels.notInCollections));
  const section = (/** @type {StudyList["sections"][number]} */ { heading, problems }) => html("section", {}, heading && html("h2", {}, heading), html("ul", { class: "card problems" }, ...problems.map(row)));
  const lacks = sections.some(({ problems }) => problems.some(({ handle }) => !handle));
  return [
    html("p", { id: "study-progress" }, html("progress", { max: total, value: solved, "aria-label": labels.solved }), ` ${solved} / ${total} `, isSurveying && html("span", { class: "aside" }, labels.surveying)),
    html("p", { id: "next" }, ...(next ? [`${labels.comesNext} `, html("a", { href: linkTo(next.handle) }, next.title)] : [solved === total && labels.allSolved])),
    lacks ? html("p", { class: "note" }, html("a", { href: "#page=collections" }, labels.addCollection)) : "",
    ...sections.map(section),
  ];
}

/** @param {Visit} visit @returns {Promise<Opened>} */
async function studyPage({ signal }) {
  /** @type {string[]} */
  const paths = setup.folder ? (await ask("study-files", { signal })).files : [];
  const file = choice("list-file", labels.file, [["", labels.typed], ...paths.map((path) => [path, path])], kept("study list", paths[0] ?? ""));
  const text = html("textarea", { id: "list-text", class: "typed", rows: 3, "aria-label": labels.study, placeholder: labels.pasteList });
  const picker = html("input", { type: "file", accept: ".md,.txt,.csv", hidden: "" });
  const shown = html("div", { id: "study" });
  let latest = 0;
  const load = async () => {
    const turn = ++latest;
    text.hidden = file.value !== "";
    const isEmpty = !file.value && !text.value.trim();
    /** @type {StudyList | HTMLElement | null} */
    const list = isEmpty ? null : await ask("study", { body: { path: file.value || null, text: text.value }, signal }).catch(alarm);
    if (turn !== latest || signal.aborted) return;
    if (!list || list instanceof HTMLElement) return shown.replaceChildren(list ?? "");
    shown.replaceChildren(...studyView(list));
    if (list.isSurveying) setTimeout(() => turn === latest && load(), SURVEY_MS);
  };
  const { take, versions } = await drafted(text, "study list", { signal });
  const choose = () => [keep("study list", file.value), load()];
  text.addEventListener("input", load);
  file.addEventListener("change", choose);
  picker.addEventListener("change", async () => {
    const opened = await ask("text", { body: picker.files?.[0], signal }).catch((error) => shown.replaceChildren(alarm(error)));
    if (!opened) return;
    file.value = "";
    choose();
    take(opened.text);
  });
  await load();
  const tools = html("div", { class: "tools" }, html("h1", { tabindex: -1 }, labels.study), paths.length > 0 && file, button(labels.openFile, () => picker.click()), picker, versions);
  return { title: labels.study, page: html("div", { class: "narrow" }, tools, html("p", { class: "aside" }, filledIn("studyAbout", "1260")), text, shown), focus: tools.querySelector("h1") };
}
