// The fewest walls to break on the way across a maze, and the fewest steps with so many.
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");

const WALL = 1000;
const FAR = 1000000;
const dy = [1, -1, 0, 0];
const dx = [0, 0, 1, -1];
const [n, m] = lines[0].split(" ").map(Number);
const maze = [];
const cost = [];
const waiting = [];

function relax(y, x) {
  for (let d = 0; d < 4; d++) {
    const ny = y + dy[d];
    const nx = x + dx[d];
    if (ny >= 0 && ny < n && nx >= 0 && nx < m) {
      let next = cost[y][x] + 1;
      if (maze[ny][nx] === "#") {
        next += WALL;
      }
      if (next < cost[ny][nx]) {
        cost[ny][nx] = next;
        waiting.push([ny, nx]);
      }
    }
  }
}

function search() {
  cost[0][0] = 0;
  waiting.push([0, 0]);
  let head = 0;
  while (head < waiting.length) {
    const [y, x] = waiting[head];
    head += 1;
    relax(y, x);
  }
  return cost[n - 1][m - 1];
}

for (let y = 0; y < n; y++) {
  maze.push(lines[y + 1].split(""));
  cost.push(new Array(m).fill(FAR));
}

const total = search();
const walls = Math.floor(total / WALL);
const steps = total % WALL;
console.log(walls + " " + steps);
