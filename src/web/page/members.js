// A group's programs in the served folder, judged all at once.
/* global html, labels, setup, ask, kept, keep, alarm, button, choice, jobBar, groupSection, spoken */
/* exported groupPage */

/** The last table, which outlives a visit. @type {Done | null} */
let lastTable = null;

/** @param {Visit} visit @returns {Promise<Opened>} */
async function groupPage({ signal }) {
  const heading = html("h1", { tabindex: -1 }, labels.group);
  if (!setup.folder) return { title: labels.group, page: html("div", { class: "narrow" }, heading, html("p", {}, labels.groupNeedsFolder)), focus: heading };
  /** @type {string[]} */
  const files = (await ask("files", { signal })).files;
  const above = (/** @type {string} */ file) => [...file.matchAll(/[/\\]/g)].slice(0, 2).map(({ index }) => file.slice(0, index));
  const folders = [...new Set(files.flatMap(above))].sort();
  const folder = choice("group-folder", labels.folder, [[".", setup.folder], ...folders.map((name) => [name, name])], kept("group folder", "."));
  const bar = jobBar(signal);
  const shown = html("div", { id: "judged" });
  const show = () => {
    const { group, file } = lastTable ? spoken(lastTable) : {};
    if (!group || !file) return;
    const address = URL.createObjectURL(new Blob([file], { type: "text/html" }));
    shown.replaceChildren(html("p", {}, html("a", { id: "share", href: address, download: "banrye.html" }, labels.saveTable)), groupSection(group));
  };
  const judge = async () => {
    keep("group folder", folder.value);
    const turn = bar.takeTurn();
    const done = await turn.perform("group", { folder: folder.value }).catch((error) => alarm(error));
    if (!turn.end()) return;
    if (done instanceof HTMLElement) return shown.replaceChildren(done);
    lastTable = done;
    show();
  };
  show();
  const page = html("div", {}, heading, html("p", { class: "aside" }, labels.groupAbout), html("div", { class: "actions" }, folder, button(labels.judgeAll, judge, { id: "judge" })), bar.root, shown);
  return { title: labels.group, page, focus: heading };
}
