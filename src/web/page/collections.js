// The collections of problems: adding, updating and removing them.
/* global html, labels, setup, ask, filledIn, alarm, button, jobBar */
/* exported collectionsPage, welcome */

/** Says which collection to start with. @param {boolean} leadsOn Whether it links to the place where one is added. */
function welcome(leadsOn) {
  const link = html("a", { href: setup.firstCollection, target: "_blank", rel: "noopener noreferrer" }, setup.firstCollection);
  const onward = leadsOn && html("p", {}, html("a", { id: "first-collection", href: "#page=collections" }, labels.addCollection));
  return html("section", { id: "welcome", class: "card" }, leadsOn && html("p", {}, labels.bare), html("p", {}, labels.startWith, " ", link), onward);
}

/** @param {Visit} visit @returns {Promise<Opened>} */
async function collectionsPage({ signal }) {
  const rows = html("div", { id: "collections", class: "stacked" });
  const told = html("div", { id: "changed", role: "status" });
  const bar = jobBar(signal);
  const source = html("input", { id: "address", class: "typed", type: "text", placeholder: labels.folderOrAddress, "aria-label": labels.folderOrAddress, autocomplete: "off", spellcheck: "false" });
  const [accepted, mine] = ["accepted", "mine"].map((id) => html("input", { id, type: "checkbox" }));

  /** @param {Record<string, unknown>} work */
  const change = async (work) => {
    const turn = bar.takeTurn();
    told.replaceChildren();
    rows.inert = adding.inert = true;
    try {
      const { sentences = [] } = await turn.perform("collection", work);
      told.replaceChildren(...sentences.map((sentence) => html("p", {}, sentence)));
      if (work.kind === "add") source.value = "";
    } catch (error) {
      told.replaceChildren(alarm(error));
    }
    if (!turn.end()) return;
    await load();
    rows.inert = adding.inert = false;
  };
  /** @param {ShownCollection} collection */
  const row = ({ name, source, gives, fault }) => {
    const sure = button(labels.reallyRemove, () => change({ kind: "remove", name }), { class: "worded sure", hidden: "" });
    const remove = button(labels.remove, () => ([sure.hidden, remove.hidden] = [false, true]), { class: "worded remove" });
    const tools = html("div", { class: "tools" }, html("h2", {}, name), button(labels.update, () => change({ kind: "update", name }), { class: "worded update" }), remove, sure);
    return html("section", { class: "card" }, tools, html("p", { class: "aside" }, source), fault ? alarm(fault) : html("p", {}, gives));
  };
  const load = async () => {
    /** @type {{collections: ShownCollection[]}} */
    const { collections } = await ask("collections", { signal });
    rows.replaceChildren(...collections.map(row));
    count.textContent = filledIn("collectionCount", collections.length);
  };

  const add = () => source.value.trim() && change({ kind: "add", source: source.value, accepted: accepted.checked, mine: mine.checked });
  source.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && add());
  const kinds = html("ul", {}, ...["givesTests", "givesStatements", "givesHistory"].map((name) => html("li", {}, labels[name])));
  const options = [html("label", {}, accepted, labels.onlyAccepted), html("label", {}, mine, labels.myBackup)];
  const adding = html("section", { class: "card" }, kinds, source, ...options, html("p", { class: "note" }, labels.runsCode), html("div", { class: "actions" }, button(labels.add, add, { id: "add" })));
  const count = html("p", { class: "aside" });
  const page = html("div", { class: "narrow stacked" }, html("h1", {}, labels.collections), welcome(false), adding, bar.root, told, count, rows);
  await load();
  return { title: labels.collections, page, focus: source };
}
