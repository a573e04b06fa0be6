// Charging time or memory to each point. The argument is the milliseconds to run for, and the bytes to
// stop at if it is memory that is measured.
const { writeSync } = require("fs");
const { getHeapStatistics } = require("v8");

const [budget, mostBytes] = process.argv[2].split(",").map(Number);
// The last is for what comes before the first point.
const [counts, spent, seen] = [0, 1, 2].map(() => new Float64Array(4097));
const started = performance.now();
let [current, before, finished] = [4096, 0, 1];

/** @param {string} tag @param {number[]} numbers */
const mark = (tag, ...numbers) => writeSync(1, `\x1e\x02${tag}${numbers.map(Math.round).join(" ")}\x1f`);

/** Charges what has been used since the last probe, and gives the time. */
function charge() {
  const elapsed = (performance.now() - started) * 1e6;
  const heap = mostBytes ? getHeapStatistics() : null;
  const reading = heap ? heap.used_heap_size + heap.external_memory : elapsed;
  spent[current] += reading - before;
  before = reading;
  return elapsed;
}

exports.hit = (/** @type {number} */ point) => {
  const elapsed = (seen[point] = charge());
  current = point;
  if (!counts[point]++) mark("h", point);
  if (elapsed > budget * 1e6 || (mostBytes && before > mostBytes)) {
    finished = 0;
    process.exit(0);
  }
};

process.on("exit", () => {
  const elapsed = charge();
  counts.forEach((count, point) => count && mark("p", point, count, spent[point], seen[point]));
  mark("e", elapsed, finished);
});
