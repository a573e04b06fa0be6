// The pictures that have axes or branches: trees, plots and charts.
/* global html, svg, setAttributes */
/* exported treeView, plotView, chartView */

/** @param {TreeNode} node */
const nodeWidth = (node) => Math.max(26, 14 + 7.9 * node.label.length);

/** Each node's centre, from left to right: a row is reused as soon as it is free. @param {TreeNode[]} nodes */
function layOutDeep(nodes) {
  const column = Math.max(...nodes.map(nodeWidth)) + 14;
  /** @type {number[]} */ const depths = [];
  /** @type {number[]} */ const rows = [];
  /** @type {number[]} */ const free = [];
  const oneRoot = nodes.every((node, index) => index === 0 || node.parent !== null);
  return nodes.map(({ parent }, index) => {
    const depth = (depths[index] = parent === null ? 0 : depths[parent] + 1);
    const beside = parent === null ? Number(oneRoot) : rows[parent] - Number(oneRoot);
    const row = (rows[index] = Math.max(free[depth] ?? 0, beside));
    free[depth] = row + 1;
    return { x: (depth + 0.5) * column, y: 18 + row * 32 };
  });
}

/** Each node's centre, from the top down: a parent stands over the middle of its children. @param {TreeNode[]} nodes */
function layOutWide(nodes) {
  const children = nodes.map(() => /** @type {number[]} */ ([]));
  nodes.forEach(({ parent }, index) => parent !== null && children[parent].push(index));
  const places = nodes.map(() => ({ x: 0, y: 0 }));
  let edge = 0;
  /** @param {number} index @param {number} depth @param {number} least */
  const place = (index, depth, least) => {
    const [own, width] = [children[index], nodeWidth(nodes[index]) + 8];
    if (own.length === 0) edge = Math.max(edge, least - width / 2) + width;
    own.forEach((child) => place(child, depth + 1, width / 2));
    const x = own.length ? (places[own[0]].x + places[own[own.length - 1]].x) / 2 : edge - width / 2;
    places[index] = { x, y: 18 + depth * 48 };
  };
  if (nodes.length) place(0, 0, 0);
  return places;
}

/** Each node's centre on a row of its own, indented by its depth. @param {TreeNode[]} nodes */
function layOutOutline(nodes) {
  /** @type {number[]} */
  const lefts = [];
  return nodes.map((node, index) => {
    lefts[index] = node.parent === null ? 0 : lefts[node.parent] + 26;
    return { x: lefts[index] + nodeWidth(node) / 2, y: 18 + index * 29 };
  });
}

/** @param {Tree} tree @returns {View<FigurePanel>} */
function treeView({ nodes, deep }) {
  const spread = deep ? layOutDeep(nodes) : layOutWide(nodes);
  // In a tree much wider than a screen, no node would be seen with its parent.
  const outline = !deep && spread.some(({ x }) => x > 1300);
  const places = outline ? layOutOutline(nodes) : spread;
  const left = Math.min(0, ...places.map(({ x }, index) => x - nodeWidth(nodes[index]) / 2 - 4));
  const width = Math.max(40, ...places.map(({ x }, index) => x + nodeWidth(nodes[index]) / 2 + 6)) - left;
  const height = Math.max(0, ...places.map(({ y }) => y)) + 20;
  const links = nodes.map(({ parent }, index) => {
    const [to, from] = [places[index], places[parent ?? index]];
    const stem = from.x - nodeWidth(nodes[parent ?? index]) / 2 + 13;
    return svg("path", { d: outline ? `M${stem} ${from.y}V${to.y}H${to.x}` : `M${from.x} ${from.y}L${to.x} ${to.y}` });
  });
  const boxes = nodes.map((node, index) => {
    const box = svg("rect", { x: -nodeWidth(node) / 2, y: -12, width: nodeWidth(node), height: 24, rx: 12 });
    return svg("g", { transform: `translate(${places[index].x} ${places[index].y})` }, box, svg("text", { y: 4.5 }, node.label));
  });
  const root = html("div", { class: "scroll tree", tabindex: 0 }, svg("svg", { width, height, viewBox: `${left} 0 ${width} ${height}`, role: "img" }, ...links, ...boxes));
  return {
    root,
    update({ shown, current }, step) {
      const open = new Set();
      for (let at = current; at !== null; at = nodes[at].parent) open.add(at);
      nodes.forEach(({ fate }, index) => {
        const mark = fate && fate[0] <= step ? fate[1] : index === current ? "current" : "plain";
        const state = index < shown ? `${mark}${open.has(index) ? " open" : ""}` : "unborn";
        boxes[index].setAttribute("class", `node ${state}${index === current ? " here" : ""}`);
        links[index].setAttribute("class", `link ${state}`);
      });
      const focus = places[current ?? 0];
      if (focus) root.scrollTo({ left: focus.x - left - root.clientWidth * (deep ? 0.8 : 0.5), top: focus.y - root.clientHeight / 2 });
    },
  };
}

/** Round values that cover a range, at most about `most` of them. @param {number} low @param {number} high @param {number} most */
function ticks(low, high, most) {
  const rough = Math.max(1, (high - low) / most);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5, 10].find((factor) => unit * factor >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.min(3 * most, Math.max(2, Math.ceil(high / step) - first + 1)) }, (_, index) => (first + index) * step);
}

/**
 * How an axis writes its ticks, and its name. Large values that lie close together are written as
 * their distance from the first, which the name then gives.
 * @param {number[]} values @param {string} name
 */
function axisLabels(values, name) {
  const short = (/** @type {number} */ value) => (value < 1e5 ? String(value) : value.toExponential(1).replace("e+", "e"));
  if (new Set(values.map(short)).size === values.length) return { write: short, name };
  return { write: (/** @type {number} */ value) => `+${short(value - values[0])}`, name: `${name} − ${values[0].toLocaleString("en")}` };
}

/**
 * A grid with its axes, and the functions that place values on it.
 * @param {number[]} xs @param {number[]} ys @param {[string, string]} names @param {(value: number) => string} [writeY]
 */
function frame(xs, ys, names, writeY) {
  const [width, height, left, right, top, bottom] = [420, 290, 56, 28, 22, 44];
  const [across, up] = [axisLabels(xs, names[0]), axisLabels(ys, names[1])];
  const share = (/** @type {number} */ value, /** @type {number[]} */ all) => (value - all[0]) / (all[all.length - 1] - all[0] || 1);
  const x = (/** @type {number} */ value) => left + share(value, xs) * (width - left - right);
  const y = (/** @type {number} */ value) => height - bottom - share(value, ys) * (height - top - bottom);
  const root = svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img" },
    ...xs.flatMap((at) => [svg("line", { class: "grid", x1: x(at), x2: x(at), y1: top, y2: height - bottom }), svg("text", { class: "tick", x: x(at), y: height - bottom + 19 }, across.write(at))]),
    ...ys.flatMap((at) => [svg("line", { class: "grid", x1: left, x2: width - right, y1: y(at), y2: y(at) }), svg("text", { class: "tick end", x: left - 10, y: y(at) + 4 }, (writeY ?? up.write)(at))]),
    svg("text", { class: "axis", x: (left + width - right) / 2, y: height - 5 }, across.name),
    svg("text", { class: "axis", transform: `translate(12 ${(top + height - bottom) / 2}) rotate(-90)` }, up.name),
  );
  return { root, x, y };
}

/** @param {Plot} plot @returns {View<FigurePanel>} */
function plotView({ points, axes, labelled }) {
  const range = (/** @type {number[]} */ values) => ticks(Math.min(...values), Math.max(...values), 7);
  const { root, x, y } = frame(range(points.map((point) => point.x)), range(points.map((point) => point.y)), axes);
  const radius = points.length > 600 ? 1.6 : points.length > 60 ? 2.8 : 5;
  const links = points.map((point) => {
    const from = points[point.from ?? -1];
    return from && points.length <= 120 ? svg("line", { x1: x(from.x), y1: y(from.y), x2: x(point.x), y2: y(point.y) }) : null;
  });
  const dots = points.map((point) => svg("circle", { cx: x(point.x), cy: y(point.y), r: point.mark === "plain" ? radius : point.mark === "good" ? 10 : 5 }, svg("title", {}, point.label)));
  // A label goes on the side of its point that has room.
  const spans = points.map((point) => {
    const width = 7.9 * point.label.length;
    return { left: x(point.x) + width > 405 ? x(point.x) - 7 - width : x(point.x) + 7, width, base: y(point.y) - 8 };
  });
  const names = labelled ? points.map((point, index) => svg("text", { x: spans[index].left, y: spans[index].base }, point.label)) : [];
  /** Shows the labels that have room, that of the point in hand first. @param {number | null} current */
  const showNames = (current) => {
    /** @type {typeof spans} */
    const taken = [];
    for (const index of new Set([current ?? 0, ...names.keys()])) {
      const { left, width, base } = spans[index];
      const fits = taken.every((other) => Math.abs(other.base - base) > 15 || other.left > left + width + 2 || left > other.left + other.width + 2);
      if (fits) taken.push(spans[index]);
      names[index].setAttribute("class", fits ? "name" : "name unborn");
    }
  };
  const [trail, ring] = [svg("polyline", { class: "trail" }), svg("circle", { class: "ring", r: 9 })];
  const marked = dots.filter((_, index) => points[index].mark !== "plain");
  for (const part of [...links, trail, ...dots, ...marked, ...names, ring]) if (part) root.append(part);
  return {
    root,
    update({ shown, current, path }) {
      const onPath = new Set(path);
      points.forEach((point, index) => {
        dots[index].setAttribute("class", `dot ${index >= shown ? "unborn" : onPath.has(index) && point.mark === "plain" ? "good" : point.mark}`);
        links[index]?.setAttribute("class", index < shown ? "link thin" : "unborn");
      });
      trail.setAttribute("points", path.map((index) => `${x(points[index].x)},${y(points[index].y)}`).join(" "));
      if (labelled) showNames(current);
      const here = points[current ?? -1];
      setAttributes(ring, here ? { class: "ring", cx: x(here.x), cy: y(here.y) } : { class: "unborn" });
    },
  };
}

/** @param {ChartPanel} chart */
function chartView({ series }) {
  const powers = ticks(0, Math.log10(Math.max(...series.flatMap(([, values]) => values))), 6);
  const powerOfTen = (/** @type {number} */ power) => (power ? `10${[...String(power)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("")}` : "1");
  const { root, x, y } = frame(ticks(0, series[0][1].length, 8), powers, ["N", ""], powerOfTen);
  series.forEach(([name, values], index) => {
    const mark = index ? "good" : "bad";
    root.append(svg("polyline", { class: `series ${mark}`, points: values.map((value, at) => `${x(at + 1)},${y(Math.log10(value))}`).join(" ") }));
    root.append(svg("text", { class: `legend ${mark}`, x: 68, y: 42 + 20 * index }, `● ${name}`));
  });
  return root;
}
