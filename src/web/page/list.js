// The list of problems, with its search and filters.
/* global html, labels, setup, ask, filledIn, alarm, linkTo, button, choice, welcome */
/* exported SURVEY_MS, listPage, tierBadge, problemRow */

const FILTERS = ["query", "tier", "tag", "progress", "readiness"];
/** How often the list asks again while the server is finding out what can be judged. */
const SURVEY_MS = 700;

/** @param {string | null} tier */
const tierBadge = (tier) => html("span", { class: "tier", "data-family": tier?.split(/[ .]/)[0].toLowerCase() ?? "" }, tier);

/** @param {ListedProblem} problem */
function problemRow({ handle, id, title, tier, progress, readiness }) {
  const mark = html("span", { class: `mark ${progress}`, role: "img", "aria-label": labels[progress] ?? "", title: labels[progress] ?? "" }, { solved: "✓", tried: "✗", new: "" }[progress]);
  const ready = html("span", { class: "readiness", "data-readiness": readiness ?? "" }, readiness && labels[readiness]);
  return html("li", {}, html("a", { href: linkTo(handle) }, mark, html("span", { class: "id" }, id.replace(/^[a-z]+\//, "")), html("span", { class: "title" }, title), ready, tierBadge(tier)));
}

/** The files that were saved last, each leading to the problem that its name tells. @param {AbortSignal} signal */
async function latestFiles(signal) {
  /** @type {string[]} */
  const files = setup.folder ? (await ask("files", { signal })).files.slice(0, 6) : [];
  const link = async (/** @type {string} */ file) => {
    /** @type {OpenedFile | null} */
    const opened = await ask("file", { query: { path: file }, signal }).catch(() => null);
    return opened && html("a", { href: linkTo(opened.problem?.handle ?? null, { file }) }, file);
  };
  return files.length > 0 && html("p", { id: "files" }, html("span", { class: "aside" }, labels.recentFiles), ...(await Promise.all(files.map(link))));
}

/** @param {HTMLInputElement} search @param {HTMLElement} rows @param {() => Promise<unknown>} loaded @param {AbortSignal} signal */
function chooseByKeys(search, rows, loaded, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const stops = [search, ...rows.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === event.target);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (event.key === "Enter" && at === 0) loaded().then(() => rows.querySelector("a")?.click());
    const next = event.key === "/" && at !== 0 ? search : step && at >= 0 && stops[at + step];
    if (!next) return;
    event.preventDefault();
    next.focus();
  };
  document.addEventListener("keydown", onKey, { signal });
}

/** @param {Visit} visit @returns {Promise<Opened>} */
async function listPage({ query, signal }) {
  const asked = () => ({ ...Object.fromEntries(FILTERS.map((name) => [name, query.get(name)])), pages: query.get("pages") });
  /** @type {[Required<Found>, HTMLElement | false]} */
  const [first, files] = await Promise.all([ask("problems", { query: { ...asked(), fresh: true }, signal }), latestFiles(signal)]);
  const filter = (/** @type {string} */ name, /** @type {string} */ any, /** @type {string[][]} */ options) => options.length > 0 && choice(name, any, [["", any], ...options], query.get(name));
  const labelled = (/** @type {string[]} */ names) => names.map((name) => [name, labels[name]]);
  const search = html("input", { id: "query", type: "search", placeholder: `${labels.search}  ( / )`, "aria-label": labels.search, autocomplete: "off", value: query.get("query") ?? "" });
  const filters = html(
    "div",
    { id: "filters" },
    search,
    filter("tier", labels.anyTier, labelled(first.choices.tiers)),
    filter("tag", labels.anyTag, first.choices.tags.map((tag) => [tag, tag])),
    filter("progress", labels.anyProgress, labelled(["solved", "tried", "unsolved"])),
    filter("readiness", labels.anyReadiness, labelled(["judgeable", "samplesOnly", "unjudgeable"])),
  );
  const rows = html("ul", { id: "problems", class: "card problems" });
  const count = html("p", { id: "count", class: "aside", role: "status" });
  const way = (/** @type {string} */ page, /** @type {string} */ words) => html("li", {}, html("a", { href: `#page=${page}` }, words));
  const nothing = html("section", { id: "nothing", class: "card" }, html("p", {}, labels.nothingFound), html("ul", {}, way("collections", labels.addCollection), way("own", labels.pasteInstead)));
  const more = button(labels.showMore, () => change("pages", String(Number(query.get("pages") ?? 1) + 1)), { id: "more" });

  let latest = 0;
  /** @param {Found} found */
  const show = ({ problems, total, solved, isSurveying }) => {
    const focused = [...rows.querySelectorAll("a")].findIndex((link) => link === document.activeElement);
    rows.replaceChildren(...problems.map(problemRow));
    rows.querySelectorAll("a")[focused]?.focus({ preventScroll: true });
    count.textContent = [filledIn("found", total), filledIn("solvedCount", solved), ...(isSurveying ? [labels.surveying] : [])].join(" · ");
    rows.hidden = total === 0;
    nothing.hidden = total > 0 || (isSurveying && Boolean(query.get("readiness")));
    more.hidden = problems.length >= total;
    const turn = latest;
    if (isSurveying) setTimeout(() => turn === latest && !signal.aborted && load(), SURVEY_MS);
  };
  const load = () => {
    const turn = ++latest;
    return ask("problems", { query: asked(), signal }).then((found) => turn === latest && show(found), (error) => count.replaceChildren(alarm(error)));
  };
  /** @type {Promise<unknown>} */
  let loading = Promise.resolve();
  /** The address holds all that is chosen, so that Back comes to the same list. @param {string} name @param {string} value */
  const change = (name, value) => {
    query.delete("pages");
    query.set(name, value);
    history.replaceState(history.state, "", `#${query}`);
    loading = load();
  };
  filters.addEventListener("input", ({ target }) => (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) && change(target.id, target.value));
  chooseByKeys(search, rows, () => loading, signal);

  const notes = first.choices.skipped.map((note) => html("p", { class: "note" }, note));
  const page = html("div", { id: "list", class: "narrow" }, first.choices.isBare && welcome(true), filters, files, count, rows, nothing, more, ...notes);
  show(first);
  return { title: labels.problems, page, focus: search };
}
