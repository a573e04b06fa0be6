// The panels of a learner's own run: its variables, and what it has printed.
/* global html, labels, card */
/* exported variables, output, roundsSection */

/** A value, which leads to the step that set it. @param {Slot} slot @param {string} place */
function slot([text, changed, setAt], place) {
  const kind = `cell ${changed ? "current" : text === "…" ? "faded" : "plain"}`;
  return setAt === null ? html("span", { class: kind }, text) : html("button", { class: kind, type: "button", "data-step": setAt, title: `${place} · ${labels.toSetting}` }, text);
}

/** A list or a table, under its indices. @param {Variable} variable */
function indexed({ name, form, rows, keys }) {
  const width = Math.max(0, ...rows.map((row) => row.length - Number(row.at(-1)?.[0] === "…")));
  const head = html("tr", {}, form === "grid" && html("th"), ...Array.from({ length: width }, (_, column) => html("th", {}, keys[column] ?? String(column))));
  const body = rows.map((cells, row) =>
    html("tr", {}, form === "grid" && html("th", {}, String(row)), ...cells.map((cell, column) => html("td", {}, slot(cell, form === "grid" ? `${name}[${row}][${column}]` : `${name}[${keys[column] ?? column}]`)))),
  );
  const table = width === 0 && form !== "grid" ? html("span", { class: "aside" }, form === "map" ? "{ }" : "[ ]") : html("table", { class: "indexed" }, head, ...body);
  return html("div", { class: "variable list", "data-name": name }, html("span", { class: "called" }, name), html("div", { class: "scroll" }, table));
}

/** @param {{variables: Variable[]}} panel */
function variables(panel) {
  const singles = panel.variables.filter(({ form }) => form === "single");
  const single = (/** @type {Variable} */ { name, rows }) => html("div", { class: "variable", "data-name": name }, html("span", { class: "called" }, name), slot(rows[0][0], name));
  const lists = panel.variables.filter(({ form }) => form !== "single").map(indexed);
  return html("div", { class: "variables" }, ...singles.map(single), ...lists, panel.variables.length === 0 && html("span", { class: "aside" }, labels.nothing));
}

/** @param {OutputPanel} panel */
function output({ right, wrong }) {
  return html("pre", { class: "output" }, right, wrong && html("mark", {}, wrong), !right && !wrong && html("span", { class: "aside" }, labels.nothing));
}

/** The board after each round of the main loop. @param {Rounds} rounds */
function roundsSection({ title, boards }) {
  return html("section", { id: "rounds" }, html("h2", {}, title), html("div", { class: "boards" }, ...boards.map((board) => card(board.title, variables(board)))));
}
