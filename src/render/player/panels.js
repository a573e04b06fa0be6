// One view for each kind of panel.
/* global html, svg, setAttributes, treeView, plotView, chartView, variables, output */
/* exported viewOf */

/** A view that is simply drawn again for each step. @template P @param {(panel: P) => Element} draw @returns {View<P>} */
function redrawn(draw) {
  const root = html("div");
  return { root, update: (panel) => root.replaceChildren(draw(panel)) };
}

/** @param {CellsPanel} panel */
function cells({ rows, tight }) {
  const row = (/** @type {[string, Cell[]]} */ [label, boxes]) =>
    html("div", { class: "row" }, label && html("span", { class: "label" }, label), html("div", { class: tight ? "cells tight" : "cells" }, ...boxes.map(([text, mark]) => html("span", { class: `cell ${mark}` }, text))));
  return html("div", {}, ...rows.map(row));
}

/** @param {StackPanel} panel */
function stack({ frames }) {
  return html("div", { class: "stack" }, ...frames.map((text, index) => html("span", { class: `cell ${index === frames.length - 1 ? "current" : "plain"}` }, text)));
}

/** @param {TablePanel} panel */
function table({ head, rows }) {
  const body = rows.map(([texts, mark]) => html("tr", { class: mark }, ...texts.map((text) => html("td", {}, text))));
  return html("div", { class: "scroll" }, html("table", {}, html("thead", {}, html("tr", {}, ...head.map((text) => html("th", {}, text)))), html("tbody", {}, ...body)));
}

/** @returns {View<PilesPanel>} */
function pilesView() {
  const piles = [..."ABC"].map((name) => ({ name, count: html("span", { class: "count" }), bar: html("div") }));
  const level = html("div", { class: "level" });
  const columns = piles.map(({ count, bar }) => html("div", { class: "pile" }, count, bar));
  return {
    root: html("div", {}, html("div", { class: "piles" }, level, ...columns), html("div", { class: "bases" }, ...piles.map(({ name }) => html("span", {}, name)))),
    update(panel) {
      panel.piles.forEach(([[text, mark], share], index) => {
        piles[index].count.textContent = text;
        setAttributes(piles[index].bar, { class: `bar ${mark}`, style: `height: ${Math.max(2, share * 210)}px` });
      });
    },
  };
}

/** The discs keep their elements, so that they glide from peg to peg. @param {PegsPanel} first @returns {View<PegsPanel>} */
function pegsView(first) {
  const count = first.pegs.flat().length;
  const thickness = Math.min(24, 170 / count);
  const floor = Math.max(110, count * thickness + 30);
  const centre = (/** @type {number} */ peg) => 75 + 145 * peg;
  const posts = [0, 1, 2].flatMap((peg) => [svg("rect", { class: "post", x: centre(peg) - 3, y: 10, width: 6, height: floor - 8, rx: 3 }), svg("text", { class: "axis", x: centre(peg), y: floor + 24 }, String(peg + 1))]);
  const discs = Array.from({ length: count }, (_, index) => {
    const width = 36 + (100 * (index + 1)) / Math.max(count, 3);
    const shape = svg("rect", { x: -width / 2, width, height: thickness - Math.min(2, thickness / 6), rx: thickness / 2.4, fill: `hsl(${(205 + (index * 300) / Math.max(count, 6)) % 360} 62% 66%)` });
    return svg("g", { "data-disc": index + 1 }, shape, thickness >= 14 && svg("text", { y: thickness / 2 + 3.5 }, String(index + 1)));
  });
  return {
    root: svg("svg", { class: "pegs", viewBox: `0 0 440 ${floor + 30}`, role: "img" }, ...posts, svg("rect", { class: "post", y: floor, width: 440, height: 6, rx: 3 }), ...discs),
    update({ pegs, moved }) {
      pegs.forEach((tower, peg) =>
        tower.forEach((disc, level) => {
          const style = `transform: translate(${centre(peg)}px, ${floor - (level + 1) * thickness}px)`;
          setAttributes(discs[disc - 1], { class: disc === moved ? "disc moved" : "disc", "data-peg": peg + 1, style });
        }),
      );
    },
  };
}

/** A view that can show this panel, and later ones of its kind. @param {Panel} panel @param {(Tree | Plot)[]} figures @returns {View<Panel>} */
function viewOf(panel, figures) {
  switch (panel.kind) {
    case "cells":
      return redrawn(cells);
    case "stack":
      return redrawn(stack);
    case "table":
      return redrawn(table);
    case "variables":
      return redrawn((/** @type {VariablesPanel} */ shown) => variables(shown));
    case "output":
      return redrawn(output);
case "chart":
      return redrawn(chartView);
    case "piles":
      return pilesView();
    case "pegs":
      return pegsView(panel);
    case "figure": {
      const figure = figures[panel.figure];
      return figure.kind === "tree" ? treeView(figure) : plotView(figure);
    }
  }
}
