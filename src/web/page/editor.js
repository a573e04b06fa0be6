// A source editor: a text area, over the same text in colour.
/* global html, labels, setup, ask, kept, keep, button, choice, drafted */
/* exported editor, painted */

const MOST_FILE_BYTES = 1 << 20;
/** A longer source is shown without colours, which would slow typing. */
const MOST_PAINTED_LINES = 3000;
const INDENT = "    ";

/** @param {Pieces} pieces */
const painted = (pieces) => pieces.map(([text, colour]) => (colour ? html("span", { class: `is-${colour}` }, text) : text));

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

/** Its text and language are kept under `draft`. @param {string} id @param {string} title @param {string} draft @param {AbortSignal} signal */
async function editor(id, title, draft, signal) {
  const area = html("textarea", { id, "aria-label": title, placeholder: labels.placeholder, spellcheck: "false", autocapitalize: "off", autocomplete: "off", wrap: "off" });
  const backdrop = html("div", { class: "backdrop", "aria-hidden": "true" });
  const language = choice(`${id}-language`, labels.language, setup.languages.map((name) => [name, name]), kept("language", "python"));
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
  const { show, take, showDraft, versions } = await drafted(area, `draft ${draft}`, {
    signal,
    language,
    onShown: changed,
    onTaking: () => root.dispatchEvent(new Event("taking")),
    onFault: (message) => (status.textContent = message),
  });
  tools.append(versions);
  /** @param {File | undefined} file */
  const open = async (file) => {
    status.textContent = file && file.size > MOST_FILE_BYTES ? labels.fileTooLarge : "";
    if (!file || status.textContent) return;
    const language = setup.extensions[file.name.split(".").pop()?.toLowerCase() ?? ""];
    await ask("text", { body: file, signal }).then(({ text }) => take(text, language), (error) => (status.textContent = error.message));
  };

  indenting(area);
  area.addEventListener("input", changed);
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
