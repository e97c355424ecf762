// 过河卒 (Luogu P1002) by the textbook table. Paste this file into the judge as it is.
const [n, m, x, y] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

// ways[i + 1][j + 1] is for the point (i,j), so the first row and column have zeros beside them.
// Counts stay far below 2^53, so a number holds them exactly.
/** @type {number[][]} */
const ways = Array.from({ length: n + 2 }, () => Array(m + 2).fill(0));
ways[0][1] = 1; // The one way into the start.
for (let i = 0; i <= n; i++)
  for (let j = 0; j <= m; j++) {
    const controlled = (i === x && j === y) || Math.abs((i - x) * (j - y)) === 2;
    if (!controlled) ways[i + 1][j + 1] = ways[i][j + 1] + ways[i + 1][j];
  }
console.log(ways[n + 1][m + 1]);
