// What the keys do in a source: indents, brackets and comments.
/* exported typingAids */

const INDENT = "    ";
/** @type {Record<string, string>} */
const CLOSERS = { "(": ")", "[": "]", "{": "}" };
/** A line of C's kind that governs the next statement, with no brace. */
const BARE_HEADER = /^\s*(?:\}\s*)?(?:(?:else\s+)?(?:if|for|while)\s*\(.*\)|else|do)\s*$/;
const LITERALS = {
  python: /#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?/g,
  rust: /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"])*"?|'(?:\\.|[^'\n])'/g,
  other: /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\n])*"?|(?<!\d)'(?:\\.|[^'\n])*'?|`[^`]*`?/g,
};

const isPython = (/** @type {string} */ language) => language.startsWith("py");
const indentOf = (/** @type {string} */ line) => line.match(/^[ \t]*/)?.[0] ?? "";
const lineStart = (/** @type {string} */ text, /** @type {number} */ at) => (at > 0 ? text.lastIndexOf("\n", at - 1) + 1 : 0);

/** The text with each comment as blanks and each string as quotation marks, so that nothing moves. @param {string} text @param {string} language */
function codeOnly(text, language) {
  const literals = isPython(language) ? LITERALS.python : language === "rust" ? LITERALS.rust : LITERALS.other;
  return text.replace(literals, (literal) => literal.replace(/[^\n]/g, /^[#/]/.test(literal) ? " " : '"'));
}

/** Where the last bracket stands that is still open, or -1. @param {string} code */
function lastOpen(code) {
  let depth = 0;
  for (let at = code.length - 1; at >= 0; at--) {
    if (")]}".includes(code[at])) depth++;
    else if (code[at] in CLOSERS && depth-- === 0) return at;
  }
  return -1;
}

/** The indent of the line that follows this text. @param {string} before @param {string} language */
function nextIndent(before, language) {
  const lines = codeOnly(before, language).split("\n");
  const line = lines[lines.length - 1];
  const own = indentOf(before.slice(lineStart(before, before.length)));
  if (/[{[(]\s*$/.test(line)) return own + INDENT;
  if (isPython(language)) return /:\s*$/.test(line) ? own + INDENT : own;
  if ((BARE_HEADER.test(line) && lastOpen(line) < 0) || /^\s*(?:case\b.*|default):\s*$/.test(line)) return own + INDENT;
  // A statement ends all the headers that govern it.
  let first = lines.length - 1;
  while (/;\s*$/.test(line) && first > 0 && BARE_HEADER.test(lines[first - 1])) first--;
  return first < lines.length - 1 ? indentOf(lines[first]) : own;
}

/**
 * The indent for a line that goes on with an earlier statement, as `else:` and `case 2:` do, if it is still as deep as the line above.
 * @param {string[]} lines Of code, up to that line. @param {string} language
 */
function branchIndent(lines, language) {
  const [own, ...above] = lines.filter((line) => line.trim()).reverse();
  const [branch, sibling] = isPython(language) ? [/^\s*(?:else|elif\b.*|except\b.*|finally):$/, /^\s*(?:if|elif|for|while|try|except)\b/] : [/^\s*(?:case\b.*|default):$/, /^\s*(?:case|default)\b/];
  if (!own || !branch.test(own) || indentOf(own) !== indentOf(above[0] ?? "")) return null;
  const outer = above.find((line) => indentOf(line).length < indentOf(own).length);
  const isAfterOneLine = sibling.test(above[0] ?? "");
  return outer && sibling.test(outer) && !isAfterOneLine ? indentOf(outer) : null;
}

/** @param {string[]} lines @param {string} sign */
function withCommentsToggled(lines, sign) {
  const written = lines.filter((line) => line.trim());
  if (written.every((line) => line.trimStart().startsWith(sign))) return lines.map((line) => line.replace(new RegExp(`${sign} ?`), ""));
  const column = Math.min(...written.map((line) => indentOf(line).length));
  return lines.map((line) => (line.trim() ? `${line.slice(0, column)}${sign} ${line.slice(column)}` : line));
}

/**
 * Letters, Enter and Backspace are taken as they are about to be put in, which is after an input method has finished with them.
 * After Escape, Tab leaves as it does anywhere.
 * @param {HTMLTextAreaElement} area @param {() => string} language
 */
function typingAids(area, language) {
  /** The closing brackets that were put in for the typist, from the outermost, each by its distance from the text's end. @type {number[]} */
  let promised = [];
  let mayLeave = false;

  /** @param {number} start @param {number} end @param {string} text @param {number} [caret] Its place in the new text. */
  const replace = (start, end, text, caret = text.length) => {
    area.setRangeText(text, start, end);
    area.setSelectionRange(start + caret, start + caret);
    area.dispatchEvent(new InputEvent("input", { inputType: "insertText", data: text }));
    return true;
  };
  /** Where the next promised bracket stands, if only blanks come before it. @param {number} at */
  const nextPromised = (at) => {
    promised = promised.filter((distance) => area.value.length - distance >= at);
    const place = area.value.length - (promised.at(-1) ?? 0);
    return promised.length > 0 && !area.value.slice(at, place).trim() ? place : -1;
  };

  const breakLine = () => {
    const { value, selectionStart: start, selectionEnd: end } = area;
    const line = value.slice(lineStart(value, start), start);
    const indent = nextIndent(value.slice(0, start), language());
    const isBetween = CLOSERS[codeOnly(value.slice(0, start), language()).trimEnd().slice(-1)] === value[end] && end < value.length && line.trim();
    const from = line.trim() ? start : start - line.length;
    return replace(from, end, `\n${indent}${isBetween ? `\n${indentOf(line)}` : ""}`, 1 + indent.length);
  };

  /** @param {string} bracket */
  const open = (bracket) => {
    const { value, selectionStart: start, selectionEnd: end } = area;
    const begin = lineStart(value, start);
    const header = codeOnly(value.slice(0, begin), language()).split("\n").at(-2) ?? "";
    const isOnItsOwnLine = bracket === "{" && !isPython(language()) && !value.slice(begin, start).trim() && BARE_HEADER.test(header);
    const lead = isOnItsOwnLine ? indentOf(header) : "";
    const closer = /^(?:[\s)\]};,]|$)/.test(value.slice(end, end + 1)) ? CLOSERS[bracket] : "";
    if (closer) promised.push(value.length - end + 1);
    return replace(isOnItsOwnLine ? begin : start, end, lead + bracket + closer, lead.length + 1);
  };

  /** @param {string} bracket */
  const close = (bracket) => {
    const { value, selectionStart: start, selectionEnd: end } = area;
    const begin = lineStart(value, start);
    const place = nextPromised(end);
    const opener = lastOpen(codeOnly(value.slice(0, start), language()));
    const isPromised = value[place] === bracket;
    if (isPromised) promised.pop();
    const until = isPromised ? place + 1 : end;
    if (value.slice(begin, start).trim() || opener < 0) return isPromised && replace(start, until, bracket);
    return replace(begin, until, indentOf(value.slice(lineStart(value, opener))) + bracket);
  };

  const colon = () => {
    const { value, selectionStart: start, selectionEnd: end } = area;
    const begin = lineStart(value, start);
    const code = codeOnly(`${value.slice(0, start)}:`, language());
    const indent = lastOpen(code.slice(begin)) < 0 ? branchIndent(code.split("\n"), language()) : null;
    return indent !== null && replace(begin, end, `${indent}${value.slice(begin, start).trimStart()}:`);
  };

  const erase = () => {
    const { value, selectionStart: start, selectionEnd: end } = area;
    const line = value.slice(lineStart(value, start), start);
    if (start !== end) return false;
    if (nextPromised(start) === start && CLOSERS[value[start - 1]] === value[start]) return replace(start - 1, start + 1, "");
    return /^ +$/.test(line) && replace(start - (line.length % INDENT.length || INDENT.length), start, "");
  };

  /** Rewrites the lines that the selection touches. @param {(lines: string[]) => string[]} change */
  const changeLines = (change) => {
    const { value, selectionStart: start, selectionEnd: end } = area;
    const begin = lineStart(value, start);
    const stop = `${value}\n`.indexOf("\n", end > start && value[end - 1] === "\n" ? end - 1 : end);
    const text = change(value.slice(begin, stop).split("\n")).join("\n");
    const caret = Math.max(begin, end + text.length - (stop - begin));
    area.setRangeText(text, begin, stop);
    area.setSelectionRange(start === end ? caret : begin, caret);
    area.dispatchEvent(new Event("input"));
  };

  /** @param {boolean} isBackward */
  const tab = (isBackward) => {
    const { value, selectionStart: start, selectionEnd: end } = area;
    if (isBackward) changeLines((lines) => lines.map((line) => line.replace(/^(?: {1,4}|\t)/, "")));
    else if (start !== end) changeLines((lines) => lines.map((line) => line && INDENT + line));
    else replace(start, end, INDENT.slice((start - lineStart(value, start)) % INDENT.length));
  };

  /** Whether it has dealt with the event. @param {InputEvent} event */
  const take = ({ inputType, data }) => {
    if (inputType === "insertLineBreak") return breakLine();
    if (inputType === "deleteContentBackward") return erase();
    if (inputType !== "insertText" || data?.length !== 1 || !"()[]{}:".includes(data)) return false;
    const isCode = codeOnly(area.value.slice(0, area.selectionStart) + data, language()).endsWith(data);
    if (!isCode) return false;
    if (data === ":") return colon();
    return data in CLOSERS ? open(data) : close(data);
  };

  area.addEventListener("beforeinput", (event) => {
    nextPromised(area.selectionEnd);
    if (!event.isComposing && !area.readOnly && take(event)) event.preventDefault();
  });
  area.addEventListener("pointerdown", () => (promised = []));
  area.addEventListener("keydown", (event) => {
    const isTab = event.key === "Tab" && !mayLeave && !event.ctrlKey && !event.metaKey && !event.altKey;
    const isComment = (event.ctrlKey || event.metaKey) && (event.key === "/" || event.code === "Slash");
    if (event.key !== "Shift") mayLeave = event.key === "Escape";
    if (area.readOnly || event.isComposing || !(isTab || isComment)) return;
    event.preventDefault();
    if (isTab) tab(event.shiftKey);
    else changeLines((lines) => withCommentsToggled(lines, isPython(language()) ? "#" : "//"));
  });
}
