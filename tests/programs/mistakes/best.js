const [, ...values] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let best = 0; // here
for (const value of values) best = Math.max(best, value);
console.log(best);
