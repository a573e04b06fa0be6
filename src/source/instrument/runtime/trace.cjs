// Recording steps. trace.rs says what the argument is.
const { writeSync } = require("fs");
const { inspect } = require("util");

const [MOST_STEPS, ROW, SIDE, LETTERS] = [100000, 40, 16, 80];
const ends = process.argv[2].split(",").map(Number);
const cap = ends[6];
/** @type {number[]} */
const hits = [];
let [steps, depth] = [0, 0];
let isSkipping = false;

/** @param {unknown} value */
function word(value) {
  const text = inspect(value, { depth: 1, breakLength: Infinity, compact: true, maxArrayLength: 6, maxStringLength: LETTERS + 1 });
  return text.length > LETTERS ? `${text.slice(0, LETTERS)}…` : text;
}

/** @param {[unknown, unknown][]} entries */
function byKey(entries) {
  const cells = entries.slice(0, ROW).map(([key, item]) => [typeof key === "string" ? key : word(key), word(item)]);
  return Object.fromEntries(entries.length > ROW ? [...cells, ["…", "…"]] : cells);
}

/** @param {unknown} value @param {number} level @returns {unknown} */
function shown(value, level) {
  const isList = Array.isArray(value) || value instanceof Set || value instanceof Map || ArrayBuffer.isView(value);
  const isRecord = level === 0 && value instanceof Object && Object.prototype.toString.call(value) === "[object Object]" && value.constructor?.name === "Object";
  if (isRecord && !("readFileSync" in value || "createInterface" in value)) return byKey(Object.entries(value));
  if (level === 2 || !isList) {
    const isTool = typeof value === "function" || (value instanceof Object && ("readFileSync" in value || "createInterface" in value || "emit" in value));
    return isTool ? null : word(value);
  }
  if (value instanceof Map && level === 0) return byKey([...value]);
  const cells = [];
  for (const item of /** @type {Iterable<any>} */ (value)) {
    if (cells.length === (level ? SIDE : ROW)) return [...cells, "…"];
    cells.push(value instanceof Map ? `${word(item[0])}: ${word(item[1])}` : shown(item, level + 1));
  }
  return cells;
}

/** A variable cannot be read before its declaration has run. @param {() => unknown} read */
function tried(read) {
  try {
    return shown(read(), 0);
  } catch {
    return null;
  }
}

exports.enter = () => depth++;
exports.leave = () => depth--;

/** @param {number} point @param {(() => unknown)[]} reads */
exports.step = (point, ...reads) => {
  const wasSkipping = isSkipping;
  hits[point] = (hits[point] ?? 0) + 1;
  isSkipping = cap > 0 && hits[point] > cap;
  if (wasSkipping && isSkipping) return;
  if (steps === MOST_STEPS) {
    writeSync(1, "\x1e\x02x\x1f");
    process.exit(0);
  }
  const isWanted = !isSkipping && [0, 2, 4].some((at) => ends[at] <= steps && steps < ends[at + 1]);
  steps++;
  writeSync(1, `\x1e\x02s${point} ${depth} ${isWanted ? JSON.stringify([null, ...reads.map(tried)]) : ""}\x1f`);
};
