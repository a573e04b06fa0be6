// The list of problems, with its search and filters.
/* global html, labels, setup, ask, filledIn, alarm, linkTo, button, choice */
/* exported listPage, tierBadge */

/** @param {string | null} tier */
const tierBadge = (tier) => html("span", { class: "tier", "data-family": tier?.split(/[ .]/)[0].toLowerCase() ?? "" }, tier);

/** @param {ListedProblem} problem */
function problemRow({ handle, id, title, tier, progress }) {
  const mark = html("span", { class: `mark ${progress}`, role: "img", "aria-label": labels[progress] ?? "", title: labels[progress] ?? "" }, { solved: "✓", tried: "✗", new: "" }[progress]);
  return html("li", {}, html("a", { href: linkTo(handle) }, mark, html("span", { class: "id" }, id.replace(/^[a-z]+\//, "")), html("span", { class: "title" }, title), tierBadge(tier)));
}

/** The files that were saved last, each leading to the problem that its name tells. @param {AbortSignal} signal */
async function latestFiles(signal) {
  /** @type {string[]} */
  const files = setup.folder ? (await ask("files", { signal })).files.slice(0, 6) : [];
  const link = async (/** @type {string} */ file) => {
    /** @type {OpenedFile | null} */
    const opened = await ask("file", { query: { path: file }, signal }).catch(() => null);
    return opened && html("a", { href: linkTo(opened.problem, { file }) }, file);
  };
  return files.length > 0 && html("p", { id: "files" }, html("span", { class: "aside" }, labels.recentFiles), ...(await Promise.all(files.map(link))));
}

/** @param {Visit} visit */
async function listPage({ query, signal }) {
  const asked = () => Object.fromEntries(["query", "tier", "tag", "progress"].map((name) => [name, query.get(name)]));
  /** @type {[Required<Found>, HTMLElement | false]} */
  const [first, files] = await Promise.all([ask("problems", { query: { ...asked(), fresh: true }, signal }), latestFiles(signal)]);
  const filter = (/** @type {string} */ name, /** @type {string} */ any, /** @type {string[][]} */ options) => options.length > 0 && choice(name, any, [["", any], ...options], query.get(name));
  const search = html("input", { id: "query", type: "search", placeholder: `${labels.search}  ( / )`, "aria-label": labels.search, autocomplete: "off", value: query.get("query") ?? "" });
  const filters = html(
    "div",
    { id: "filters" },
    search,
    filter("tier", labels.anyTier, first.choices.tiers.map((tier) => [tier, labels[tier]])),
    filter("tag", labels.anyTag, first.choices.tags.map((tag) => [tag, tag])),
    filter("progress", labels.anyProgress, ["solved", "tried", "unsolved"].map((progress) => [progress, labels[progress]])),
  );
  const [rows, count] = [html("ul", { id: "problems", class: "card" }), html("p", { id: "count", class: "aside", role: "status" })];
  const more = button(labels.showMore, () => load(rows.children.length), { id: "more" });

  /** @param {Found} found @param {number} skip */
  const show = ({ problems, total, solved }, skip) => {
    rows.replaceChildren(...[...rows.children].slice(0, skip), ...problems.map(problemRow));
    count.textContent = `${filledIn("found", total)} · ${filledIn("solvedCount", solved)}`;
    [rows.hidden, more.hidden] = [total === 0, rows.children.length >= total];
  };
  let latest = 0;
  /** @param {number} skip */
  const load = (skip) => {
    const turn = ++latest;
    return ask("problems", { query: { ...asked(), skip }, signal }).then((found) => turn === latest && show(found, skip), (error) => count.replaceChildren(alarm(error)));
  };
  /** @type {Promise<unknown>} */
  let loading = Promise.resolve();
  filters.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) query.set(target.id, target.value);
    history.replaceState(null, "", `#${query}`);
    loading = load(0);
  });

  const notes = [...(first.choices.isBare ? [labels.bare] : []), ...first.choices.skipped];
  const page = html("div", { id: "list" }, filters, files, count, rows, more, ...notes.map((note) => html("p", { class: "note" }, note)));
  document.addEventListener(
    "keydown",
    (event) => {
      const stops = [search, ...rows.querySelectorAll("a")];
      const at = stops.findIndex((stop) => stop === event.target);
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (event.isComposing) return;
      if (event.key === "Enter" && at === 0) loading.then(() => rows.querySelector("a")?.click());
      const next = event.key === "/" && at !== 0 ? search : step && at >= 0 && stops[at + step];
      if (next) [event.preventDefault(), next.focus()];
    },
    { signal },
  );
  show(first, 0);
  return { title: labels.problems, page, focus: search };
}
