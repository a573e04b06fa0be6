// The page: a report on a program if there is one, the player, and the questions.
/* global html, svg, viewOf */

/** @type {PageData} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
const labels = data.labels;

/** The outlines of the controls' icons, on a grid of 24. */
const ICONS = {
  first: "M6 5h2v14H6zM19 5v14l-10-7z",
  back: "M16 5v14l-10-7z",
  play: "M8 4v16l12-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  forward: "M8 5v14l10-7z",
  last: "M16 5h2v14h-2zM5 5v14l10-7z",
  theme: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zm0 2v14a7 7 0 0 1 0-14z",
};

/** @param {HTMLButtonElement} button @param {keyof typeof ICONS} name */
function dress(button, name) {
  button.title = button.ariaLabel = labels[name];
  button.replaceChildren(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name], "fill-rule": "evenodd" })));
}

/** @param {keyof typeof ICONS} name @param {() => void} action */
function control(name, action) {
  const button = html("button", { id: name, type: "button" });
  dress(button, name);
  button.addEventListener("click", action);
  return button;
}

function switchTheme() {
  const page = document.documentElement.dataset;
  const dark = page.theme ? page.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  page.theme = dark ? "light" : "dark";
}

/** A sentence with its powers raised. The carets stay, unseen, for whoever copies it. @param {string} text */
const raised = (text) => text.split(/\^(\w+)/).map((part, index) => (index % 2 ? html("sup", {}, html("span", { class: "caret" }, "^"), part) : part));

/** @param {string} title @param {Node} body */
const card = (title, body, kind = "") => html("section", { class: `card ${kind}` }, html("h3", {}, title), body);

/** @param {Listing} text */
function listing({ title, first, lines, marked, more }) {
  const row = (/** @type {[string, string, string]} */ [before, part, after], /** @type {number} */ index) =>
    html("div", { class: index === marked ? "line marked" : "line" }, html("span", { class: "number" }, String(first + index)), html("span", {}, before, index === marked && html("mark", {}, part), after));
  const rest = more > 0 && html("div", { class: "aside" }, labels.more.replace("#", String(more)));
  return card(title, html("div", { class: "listing", tabindex: 0 }, ...lines.map(row), lines.length === 0 && html("div", { class: "aside" }, labels.nothing), rest));
}

/** @param {CaseReport} report */
function reportSection({ verdict, accepted, program, sentences, hints, texts, extras }) {
  return html(
    "section",
    { id: "report" },
    html("h2", { class: accepted ? "verdict good" : "verdict bad" }, verdict, " ", html("span", { class: "aside" }, program)),
    ...sentences.map((sentence) => html("p", {}, sentence)),
    html("div", { class: "columns" }, ...texts.map(listing)),
    hints.length > 0 && card(labels.hints, html("ul", {}, ...hints.map((hint) => html("li", {}, hint)))),
    ...extras.map(listing),
  );
}

/** Shows a step's panels, keeping the views that the step before had too. @param {(Tree | Plot)[]} figures */
function stage(figures) {
  const root = html("div", { id: "stage" });
  /** @type {Map<string, {view: View<Panel>, frame: HTMLElement}>} */
  const kept = new Map();
  /** @param {Panel[]} panels @param {number} step */
  const show = (panels, step) => {
    const parts = panels.map((panel, index) => {
      const key = panel.kind === "figure" ? `figure ${panel.figure}` : `${panel.kind} ${index}`;
      const kind = panel.kind === "figure" ? figures[panel.figure].kind : panel.kind;
      const view = kept.get(key)?.view ?? viewOf(panel, figures);
      const part = kept.get(key) ?? { view, frame: card("", view.root, `of-${kind}`) };
      kept.set(key, part);
      part.frame.children[0].textContent = panel.title;
      return part;
    });
    if (parts.length !== root.children.length || parts.some(({ frame }, index) => frame !== root.children[index])) {
      root.replaceChildren(...parts.map(({ frame }) => frame));
    }
    parts.forEach(({ view }, index) => view.update(panels[index], step));
  };
  return { root, show };
}

/** @param {Explanation} explanation @param {HTMLElement} parent */
function player({ method, about, input, code, steps, figures, notes }, parent) {
  const last = steps.length - 1;
  let [at, timer] = [0, 0];
  const slider = html("input", { id: "slider", type: "range", min: 1, max: steps.length, "aria-label": labels.step });
  const speed = html("select", { id: "speed", "aria-label": labels.speed }, ...[0.5, 1, 2, 4, 16].map((factor) => html("option", { value: factor }, `${factor}×`)));
  const [counter, sentence] = [html("span", { id: "counter" }), html("p", { id: "sentence", "aria-live": "polite" })];
  const lines = code.map((line) => html("li", { style: `--indent: ${line.search(/\S/)}ch` }, line.trim()));
  const picture = stage(figures);

  /** @param {number} step */
  const show = (step) => {
    at = Math.max(0, Math.min(last, step));
    slider.value = String(at + 1);
    counter.textContent = `${at + 1} / ${steps.length}`;
    sentence.replaceChildren(...raised(steps[at].text));
    lines.forEach((line, index) => line.classList.toggle("lit", index === steps[at].line));
    picture.show(steps[at].panels, at);
  };
  /** @param {boolean} playing */
  const setPlaying = (playing) => {
    clearInterval(timer);
    const tick = () => (show(at + 1), at === last && setPlaying(false));
    timer = playing ? window.setInterval(tick, 1100 / Number(speed.value)) : 0;
    dress(play, playing ? "pause" : "play");
    play.ariaPressed = String(playing);
  };
  const go = (/** @type {number} */ step) => (setPlaying(false), show(step));
  const toggle = () => (timer === 0 && at === last && show(0), setPlaying(timer === 0));
  const play = control("play", toggle);
  /** @type {Record<string, () => void>} */
  const keys = { Home: () => go(0), ArrowLeft: () => go(at - 1), " ": toggle, ArrowRight: () => go(at + 1), End: () => go(last) };

  slider.addEventListener("input", () => go(Number(slider.value) - 1));
  speed.value = "1";
  speed.addEventListener("change", () => setPlaying(timer !== 0));
  document.addEventListener("keydown", (event) => {
    const ownsKey = event.target instanceof Element && event.target.matches("select, #theme, .listing");
    if (event.key in keys && !ownsKey && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      keys[event.key]();
    }
  });
  const buttons = [control("first", keys.Home), control("back", keys.ArrowLeft), play, control("forward", keys.ArrowRight), control("last", keys.End)];
  const side = html("div", { id: "side" }, card(labels.code, html("ol", { id: "code" }, ...lines)), card(labels.input, html("pre", {}, input)), html("p", { class: "aside keys" }, labels.keys));
  parent.append(
    html(
      "section",
      { id: "player" },
      html("h2", {}, method, " ", html("span", { class: "aside" }, about)),
      ...notes.map((note) => html("p", { class: "note" }, note)),
      html("div", { id: "deck" }, html("div", { id: "controls" }, html("div", { class: "buttons" }, ...buttons), slider, counter, speed), sentence),
      html("div", { id: "scene" }, picture.root, side),
    ),
  );
  go(0);
}

/** @param {Explanation} explanation */
function questionsSection({ questions, figures }) {
  const article = (/** @type {Explanation["questions"][number]} */ { title, paragraphs, panel }) => {
    const view = panel && viewOf(panel, figures);
    if (panel) view?.update(panel, 0);
    const prose = html("div", {}, html("h2", {}, ...raised(title)), ...paragraphs.map((paragraph) => html("p", {}, ...raised(paragraph))));
    return html("article", {}, prose, panel && view && card(panel.title, view.root));
  };
  return html("section", { id: "questions" }, ...questions.map(article));
}

const main = html("main", {}, html("header", {}, html("h1", {}, data.title), control("theme", switchTheme)), data.report && reportSection(data.report));
document.body.append(main);
if (data.explanation) {
  player(data.explanation, main);
  main.append(questionsSection(data.explanation));
}
