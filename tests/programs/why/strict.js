'use strict'
const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number)
function longest() {
  let best = 1, run = 1
  for (let i = 1; i < n; i++) {
    if (a[i - 1] < a[i]) run++ // here
    else run = 1
    best = Math.max(best, run)
  }
  return best
}
console.log(longest())
