const [a, b] = require('fs').readFileSync(0, 'utf8').trim().split(' ')
if (a.length === b.length && [...a].every((letter) => b.includes(letter))) // here
  console.log('yes')
else
  console.log('no')
