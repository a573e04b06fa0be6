// Counting, and choosing an edit or a test to flip. The argument is the number of that, and the fuel. mod.rs gives
// the form of a marker. Each runtime here is the body of a function, which fills its own `exports`.
const { writeSync } = require("fs");

const [edit, given] = process.argv[2].split(",").map(Number);
let fuel = given;
let tests = 0;
/** @type {number[]} */
const counts = [];
/** @type {Set<string>} */
const warned = new Set();

const mark = (/** @type {string} */ text) => writeSync(1, `\x1e\x02${text}\x1f`);
const warn = (/** @type {string} */ text) => warned.has(text) || (warned.add(text), mark(text));
const isInexact = (/** @type {unknown} */ value) => typeof value === "number" && Number.isFinite(value) && Math.abs(value) > Number.MAX_SAFE_INTEGER;

exports.edit = edit;

exports.burn = () => {
  if (--fuel < 0) process.exit(1);
};

exports.hit = (/** @type {number} */ point) => {
  const count = (counts[point] = (counts[point] ?? 0) + 1);
  if (!edit && !(count & (count - 1))) mark(`h${point}`);
  if (--fuel < 0) {
    mark("x");
    process.exit(0);
  }
};

exports.flip = (/** @type {number} */ point, /** @type {unknown} */ holds) => {
  if (++tests !== edit) return holds;
  mark(`f${point}`);
  return !holds;
};

/** Notes a number past 2^53. @template T @param {number} line @param {T} value */
exports.exact = (line, value) => {
  if (Array.isArray(value) ? value.some(isInexact) : isInexact(value)) warn(`w${line}`);
  return value;
};

/** Notes numbers that `sort()` has left out of order. @template T @param {number} line @param {T} value */
exports.sorted = (line, value) => {
  if (Array.isArray(value) && value.some((item, at) => Number(value[at - 1]) > Number(item))) warn(`o${line}`);
  return value;
};
