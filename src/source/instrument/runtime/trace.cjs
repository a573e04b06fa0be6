// Recording steps. The argument is the ends of three stretches of steps whose variables are wanted.
const { writeSync } = require("fs");
const { inspect } = require("util");

const [MOST_STEPS, ROW, SIDE, LETTERS] = [100000, 40, 16, 80];
const ends = process.argv[2].split(",").map(Number);
let [steps, depth] = [0, 0];

/** @param {unknown} value */
function word(value) {
  const text = inspect(value, { depth: 1, breakLength: Infinity, compact: true, maxArrayLength: 6, maxStringLength: LETTERS + 1 });
  return text.length > LETTERS ? `${text.slice(0, LETTERS)}…` : text;
}

/** @param {unknown} value @param {number} level @returns {unknown} */
function shown(value, level) {
  const isList = Array.isArray(value) || value instanceof Set || value instanceof Map || ArrayBuffer.isView(value);
  if (level === 2 || !isList) {
    const isTool = typeof value === "function" || (value instanceof Object && ("readFileSync" in value || "createInterface" in value || "emit" in value));
    return isTool ? null : word(value);
  }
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
  if (steps === MOST_STEPS) {
    writeSync(1, "\x1e\x02x\x1f");
    process.exit(0);
  }
  const isWanted = [0, 2, 4].some((at) => ends[at] <= steps && steps < ends[at + 1]);
  steps++;
  writeSync(1, `\x1e\x02s${point} ${depth} ${isWanted ? JSON.stringify([null, ...reads.map(tried)]) : ""}\x1f`);
};
