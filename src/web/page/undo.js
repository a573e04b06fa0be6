// Undo and redo for a text area, a word at a time. A browser's own takes back all that was typed since the last click.
/* exported undoByWords */

const MOST_UNDONE = 500;

/** The result forgets the past, for when another text is shown. @param {HTMLTextAreaElement} area */
function undoByWords(area) {
  const snapshot = () => ({ text: area.value, start: area.selectionStart, end: area.selectionEnd });
  /** @type {ReturnType<typeof snapshot>[]} */
  const past = [];
  /** @type {typeof past} */
  const future = [];
  let now = snapshot();
  /** What the last edit was, if the next may belong to it. */
  let run = "";

  /** @param {Event} event */
  const kindOf = (event) => {
    if (!(event instanceof InputEvent)) return "";
    const typed = event.data ?? "";
    if (event.inputType.includes("Composition")) return "word";
    if (event.inputType.startsWith("deleteContent")) return "erasing";
    if (event.inputType !== "insertText" || typed.length !== 1) return "";
    return /[\p{L}\p{N}_]/u.test(typed) ? "word" : "gap";
  };
  /** @param {typeof past} from @param {typeof past} to */
  const travel = (from, to) => {
    const state = from.pop();
    if (!state || area.readOnly) return;
    to.push(now);
    now = state;
    run = "";
    area.value = state.text;
    area.setSelectionRange(state.start, state.end);
    area.dispatchEvent(new Event("input"));
  };
  const noticeCaret = () => {
    if (area.value !== now.text || (area.selectionStart === now.start && area.selectionEnd === now.end)) return;
    now = snapshot();
    run = "";
  };

  area.addEventListener("input", (event) => {
    if (area.value === now.text) return;
    const kind = kindOf(event);
    // A word takes the blanks and signs after it along.
    const goesOn = kind !== "" && (kind === run || (kind === "gap" && run === "word"));
    if (!goesOn) past.push(now);
    if (past.length > MOST_UNDONE) past.shift();
    future.length = 0;
    now = snapshot();
    run = kind;
  });
  area.addEventListener("beforeinput", (event) => {
    if (!event.isComposing) noticeCaret();
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (event.inputType === "historyUndo") travel(past, future);
    else travel(future, past);
  });
  area.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    noticeCaret();
    // With Korean input on, the key's letter is a jamo.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(letter)) return;
    event.preventDefault();
    if (letter === "z" && !event.shiftKey) travel(past, future);
    else travel(future, past);
  });
  return () => {
    if (area.value === now.text) return;
    past.length = future.length = 0;
    now = snapshot();
    run = "";
  };
}
