// A source editor: a text area, over the same text in colour.
/* global html, labels, setup, ask, kept, keep, button, choice */
/* exported editor, painted */

const MOST_FILE_BYTES = 1 << 20;
/** A longer source is shown without colours, which would slow typing. */
const MOST_PAINTED_LINES = 3000;
const INDENT = "    ";

/** @param {Pieces} pieces */
const painted = (pieces) => pieces.map(([text, colour]) => (colour ? html("span", { class: `is-${colour}` }, text) : text));

/** Korean Windows saves in CP949 unless it is told otherwise. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

/** Tab indents, and Enter keeps the indent. After Escape, Tab leaves as it does anywhere. @param {HTMLTextAreaElement} area */
function indenting(area) {
  let mayLeave = false;
  area.addEventListener("keydown", (event) => {
    const before = area.value.slice(0, area.selectionStart);
    const line = before.slice(before.lastIndexOf("\n") + 1);
    const indent = (line.match(/^[ \t]*/)?.[0] ?? "") + (/[:{]\s*$/.test(line) ? INDENT : "");
    const typed = event.key === "Enter" ? `\n${indent}` : event.key === "Tab" && !mayLeave && area.selectionStart === area.selectionEnd && INDENT;
    mayLeave = event.key === "Escape";
    if (!typed || area.readOnly || event.isComposing || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    // Unlike setting the value, this can be undone.
    document.execCommand("insertText", false, typed);
  });
}

/** Its text and language are kept under `draft`. @param {string} id @param {string} title @param {string} draft */
function editor(id, title, draft) {
  const saved = kept(`draft ${draft}`, { text: "", language: kept("language", "python") });
  const area = html("textarea", { id, "aria-label": title, placeholder: labels.placeholder, spellcheck: "false", autocapitalize: "off", autocomplete: "off", wrap: "off" });
  const backdrop = html("div", { class: "backdrop", "aria-hidden": "true" });
  const language = choice(`${id}-language`, labels.language, setup.languages.map((name) => [name, name]), saved.language);
  const picker = html("input", { type: "file", hidden: "" });
  const tools = html("div", { class: "tools" }, html("h3", {}, title), language, button(labels.openFile, () => picker.click()), picker);
  const status = html("p", { class: "note", role: "status" });
  const root = html("section", { class: "card editing" }, tools, html("div", { class: "editor" }, html("div", { class: "sheet" }, backdrop, area)), status);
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
  };
  // A text from elsewhere takes the draft's place, and the draft can then be had back.
  let isDraftShown = true;
  const earlier = () => kept(`earlier ${draft}`, { text: "", language: "" });
  const back = tools.appendChild(button(labels.earlierDraft, () => take(earlier().text, earlier().language), { id: `${id}-earlier` }));
  back.hidden = !earlier().text;
  const edited = () => {
    const before = kept(`draft ${draft}`, saved);
    if (!isDraftShown && before.text.trim()) [keep(`earlier ${draft}`, before), (back.hidden = false)];
    isDraftShown = true;
    keep(`draft ${draft}`, { text: area.value, language: language.value });
    keep("language", language.value);
    changed();
  };
  /** Shows a text. It becomes the draft only when it is edited. @param {string} text @param {string} [name] Its language. */
  const show = (text, name) => {
    area.value = text;
    isDraftShown = text === kept(`draft ${draft}`, saved).text;
    if (name && setup.languages.includes(name)) language.value = name;
    changed();
  };
  /** Makes a text the draft. @param {string} text @param {string} [name] */
  const take = (text, name) => {
    root.dispatchEvent(new Event("taking"));
    show(text, name);
    edited();
  };
  /** @param {File | undefined} file */
  const open = async (file) => {
    status.textContent = file && file.size > MOST_FILE_BYTES ? labels.fileTooLarge : "";
    if (file && !status.textContent) take(await textOf(file), setup.extensions[file.name.split(".").pop()?.toLowerCase() ?? ""]);
  };

  indenting(area);
  area.addEventListener("input", edited);
  language.addEventListener("change", () => (area.readOnly ? changed() : edited()));
  picker.addEventListener("change", () => open(picker.files?.[0]));
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => event.dataTransfer?.files.length && (event.preventDefault(), open(event.dataTransfer.files[0])));
  show(saved.text);
  return {
    root,
    tools,
    area,
    status,
    show,
    take,
    showDraft: () => show(kept(`draft ${draft}`, saved).text, kept(`draft ${draft}`, saved).language),
    /** @returns {Program} */
    program: () => ({ text: area.value, language: language.value, file: null }),
    coloursOf: (/** @type {number} */ index) => colours.get(area.value.split("\n")[index]),
    /** @param {number[]} lines */
    mark(lines) {
      marked = lines;
      draw();
      const [first, frame] = [backdrop.children[lines[0] - 1], backdrop.closest(".editor")];
      if (first instanceof HTMLElement && frame) frame.scrollTop = first.offsetTop - frame.clientHeight / 2;
    },
  };
}
