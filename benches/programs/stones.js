const [a, b, c] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(" ").map(Number);
const gcd = (x, y) => (y ? gcd(y, x % y) : x);
const units = (a + b + c) / gcd(a, gcd(b, c));
console.log(units / (units & -units) === 3 ? 1 : 0);
