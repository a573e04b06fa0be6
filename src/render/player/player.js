// The player, and the questions.
/* global html, viewOf, labels, dress, control, raised, card, roundsSection */
/* exported player, questionsSection */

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

/** @param {Explanation} explanation @param {HTMLElement} parent @param {Playing} options */
function player({ method, about, input, code, steps, figures, notes, own }, parent, { followsReport, start, onStep, signal }) {
  const last = steps.length - 1;
  let [at, timer] = [0, 0];
  const slider = html("input", { id: "slider", type: "range", min: 1, max: steps.length, "aria-label": labels.step });
  const speed = html("select", { id: "speed", "aria-label": labels.speed }, ...[0.5, 1, 2, 4, 16].map((factor) => html("option", { value: factor }, `${factor}×`)));
  const [counter, sentence] = [html("span", { id: "counter" }), html("p", { id: "sentence", "aria-live": "polite" })];
  const lines = code.map((line) => html("li", { style: `--indent: ${Math.max(0, line.search(/\S/))}ch` }, line.trim()));
  const listing = html("ol", { id: "code" }, ...lines);
  const picture = stage(figures);

  /** @param {number} step */
  const show = (step) => {
    at = Math.max(0, Math.min(last, step));
    slider.value = String(at + 1);
    counter.textContent = `${at + 1} / ${steps.length}`;
    sentence.replaceChildren(...(own ? [steps[at].text] : raised(steps[at].text)));
    lines.forEach((line, index) => line.classList.toggle("lit", index === steps[at].line));
    picture.show(steps[at].panels, at);
    const lit = lines[steps[at].line];
    if (own && Math.abs(lit.offsetTop - listing.scrollTop - listing.clientHeight / 2) > listing.clientHeight * 0.4) listing.scrollTop = lit.offsetTop - listing.clientHeight / 2;
    onStep?.(at);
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
  speed.addEventListener("change", () => {
    setPlaying(timer !== 0);
    // The arrows go back to stepping, unless it is they that are choosing the speed.
    if (!choosingByKeys) play.focus({ preventScroll: true });
  });
  let choosingByKeys = false;
  speed.addEventListener("keydown", () => (choosingByKeys = true));
  speed.addEventListener("pointerdown", () => (choosingByKeys = false));
  const isOnScreen = () => {
    const { top, bottom } = section.getBoundingClientRect();
    return top < innerHeight - 120 && bottom > 0;
  };
  document.addEventListener("keydown", (event) => {
    const ownsKey = event.target instanceof Element && event.target.matches(event.key === " " ? "select, textarea, summary, input:not(#slider), button, .listing" : "select, textarea, input:not(#slider), .listing");
    if (event.key in keys && isOnScreen() && !ownsKey && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      keys[event.key]();
    }
  }, { signal });
  const buttons = [control("first", keys.Home), control("back", keys.ArrowLeft), play, control("forward", keys.ArrowRight), control("last", keys.End)];
  picture.root.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.step) go(Number(target.dataset.step));
  });
  const firstWrong = own?.firstWrong ?? null;
  const jump = firstWrong !== null && html("button", { id: "wrong", type: "button" }, labels.toFirstWrong);
  if (jump) jump.addEventListener("click", () => go(firstWrong));
  const side = html("div", { id: "side" }, card(own ? labels.source : labels.code, listing), card(labels.input, html("pre", {}, input)), html("p", { class: "aside keys" }, labels.keys));
  const heading = followsReport && !own ? [labels.algorithm, " ", html("span", { class: "aside" }, `${method}: ${about}`)] : [method, " ", html("span", { class: "aside" }, about)];
  const section = html(
    "section",
    { id: "player", class: own ? "own" : "" },
    html("h2", {}, ...heading),
    ...notes.map((note) => html("p", { class: "note" }, note)),
    html("div", { id: "deck" }, html("div", { id: "controls" }, html("div", { class: "buttons" }, ...buttons), slider, counter, speed, jump), sentence),
    html("div", { id: "scene" }, picture.root, side),
  );
  parent.append(section);
  if (own?.rounds) section.before(roundsSection(own.rounds));
  signal?.addEventListener("abort", () => setPlaying(false));
  go(start ?? 0);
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
