// A source editor: a text area, over the same text in colour.
/* global html, labels, setup, ask, kept, keep, button, choice, drafted, linkTo, typingAids, undoByWords */
/* exported editor, painted */

const MOST_FILE_BYTES = 1 << 20;
/** A longer source is shown without colours, which would slow typing. */
const MOST_PAINTED_LINES = 3000;

/** @param {Pieces} pieces */
const painted = (pieces) => pieces.map(([text, colour]) => (colour ? html("span", { class: `is-${colour}` }, text) : text));

const ruler = document.createElement("canvas").getContext("2d");

/** Scrolls the frame round a text area that is as large as its text. @param {HTMLTextAreaElement} area @param {HTMLElement} frame */
function keepCaretInView(area, frame) {
  const lines = area.value.slice(0, area.selectionDirection === "backward" ? area.selectionStart : area.selectionEnd).split("\n");
  const style = getComputedStyle(area);
  const [height, top, left] = [style.lineHeight, style.paddingTop, style.paddingLeft].map(parseFloat);
  if (ruler) ruler.font = `${style.fontSize} ${style.fontFamily}`;
  const x = left + (ruler?.measureText(lines[lines.length - 1].replaceAll("\t", "    ")).width ?? 0);
  const y = top + (lines.length - 1) * height;
  area.scrollTo(0, 0);
  frame.scrollTop = Math.max(Math.min(frame.scrollTop, y - top), y + height + top - frame.clientHeight);
  frame.scrollLeft = Math.max(Math.min(frame.scrollLeft, x - left), x + height - frame.clientWidth);
}

/**
 * Its text and language are kept under `draft`. Its root hears `edited` whenever either changes.
 * @param {string} id @param {string} title @param {string} draft @param {AbortSignal} signal
 * @param {string} [problem] The key of the problem that it is for.
 */
async function editor(id, title, draft, signal, problem) {
  const area = html("textarea", { id, "aria-label": title, placeholder: labels.placeholder, spellcheck: "false", autocapitalize: "off", autocomplete: "off", wrap: "off" });
  const backdrop = html("div", { class: "backdrop", "aria-hidden": "true" });
  const language = choice(`${id}-language`, labels.language, setup.languages.map((name) => [name, name]), kept("language", "python"));
  const picker = html("input", { type: "file", hidden: "" });
  const tools = html("div", { class: "tools" }, html("h3", {}, title), language, button(labels.openFile, () => picker.click()), picker);
  const status = html("p", { class: "note", role: "status" });
  const stray = html("p", { class: "note stray", role: "status" });
  const frame = html("div", { class: "editor" }, html("div", { class: "sheet" }, backdrop, area));
  const root = html("section", { class: "card editing" }, tools, frame, status, stray);
  const forgetPast = undoByWords(area);
  /** Lines by their text, so that those which have not changed keep their colours while the server is asked. @type {Map<string, Pieces>} */
  let colours = new Map();
  /** @type {number[]} */
  let marked = [];
  let timer = 0;

  const draw = () => {
    const lines = area.value.split("\n");
    const row = (/** @type {string} */ line, /** @type {number} */ index) => html("div", { class: marked.includes(index + 1) ? "suspect" : "" }, ...painted(colours.get(line) ?? [[line, ""]]));
    backdrop.replaceChildren(...(lines.length > MOST_PAINTED_LINES ? [html("p", {}, area.value)] : lines.map(row)));
  };
  const recolour = async () => {
    /** @type {{lines: Pieces[]} | null} */
    const answer = await ask("colours", { body: { text: area.value, language: language.value } }).catch(() => null);
    colours = new Map(answer?.lines.map((pieces) => [pieces.map(([text]) => text).join(""), pieces]));
    draw();
  };
  const changed = () => {
    marked = [];
    draw();
    clearTimeout(timer);
    timer = window.setTimeout(recolour, 40);
    root.dispatchEvent(new Event("edited"));
  };
  const { show, take, showDraft, versions } = await drafted(area, `draft ${draft}`, {
    signal,
    language,
    onShown: () => [forgetPast(), changed()],
    onTaking: () => root.dispatchEvent(new Event("taking")),
    onFault: (message) => (status.textContent = message),
  });
  tools.append(versions);

  /** Says so if the code seems to be for another problem. @param {NamedProblem | null} named @param {Record<string, string>} [more] For the link. */
  const pointOut = (named, more) => {
    const isStray = named && problem && named.key !== problem;
    stray.replaceChildren(...(isStray ? [`${labels.forAnotherProblem} `, html("a", { href: linkTo(named.handle, more) }, named.title)] : []));
  };
  /** Takes the language and the problem from a whole program that has just come in. @param {string} [name] Its file's. */
  const recognise = async (name) => {
    /** @type {{language: string | null, problem: NamedProblem | null} | null} */
    const found = await ask("recognise", { body: { text: area.value, language: language.value, name }, signal }).catch(() => null);
    pointOut(found?.problem ?? null);
    if (!found?.language) return;
    language.value = found.language;
    area.dispatchEvent(new Event("input"));
  };
  let recognising = Promise.resolve();
  /** @param {File | undefined} file */
  const open = async (file) => {
    status.textContent = file && file.size > MOST_FILE_BYTES ? labels.fileTooLarge : "";
    if (!file || status.textContent) return;
    const language = setup.extensions[file.name.split(".").pop()?.toLowerCase() ?? ""];
    await ask("text", { body: file, signal }).then(
      ({ text }) => [take(text, language), (recognising = recognise(file.name))],
      (error) => (status.textContent = error.message),
    );
  };

  typingAids(area, () => language.value);
  area.addEventListener("input", (event) => {
    changed();
    if (document.activeElement === area) keepCaretInView(area, frame);
    const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (isPasted && isReplacingAll) recognising = recognise();
  });
  let isReplacingAll = false;
  area.addEventListener("beforeinput", () => (isReplacingAll = !(area.value.slice(0, area.selectionStart) + area.value.slice(area.selectionEnd)).trim()));
  language.addEventListener("change", () => keep("language", language.value));
  picker.addEventListener("change", () => open(picker.files?.[0]));
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => event.dataTransfer?.files.length && (event.preventDefault(), open(event.dataTransfer.files[0])));
  changed();
  return {
    root,
    tools,
    area,
    status,
    show,
    take,
    showDraft,
    pointOut,
    /** Settles once the language of pasted code is known. */
    settled: () => recognising,
    /** @returns {Program} */
    program: () => ({ text: area.value, language: language.value, file: null }),
    coloursOf: (/** @type {number} */ index) => colours.get(area.value.split("\n")[index]),
    /** @param {number[]} lines */
    mark(lines) {
      marked = lines;
      draw();
      const first = backdrop.children[lines[0] - 1];
      if (first instanceof HTMLElement) frame.scrollTop = first.offsetTop - frame.clientHeight / 2;
    },
  };
}
