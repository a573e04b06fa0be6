// An editor that follows a file.
/* global html, labels, ask, choice */
/* exported watchedFile */

const WATCH_MS = 400;

/** Lets the editor follow a file of the served folder. @param {Editor} code @param {string | null} chosen @param {(file: string) => void} onChoice @param {() => void} onSave @param {AbortSignal} signal */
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
    code.pointOut(opened.problem, { file: path });
    seen = opened.stamp;
    return true;
  };
  const choose = () => {
    [seen, code.area.readOnly, code.status.textContent] = ["", files.value !== "", ""];
    code.pointOut(null);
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
