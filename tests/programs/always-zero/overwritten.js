// expect: wrong-answer always-zero --max 8
const [n, m, x, y] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
const f = Array.from({ length: 23 }, () => Array(23).fill(0));
f[1][1] = 1;
for (let i = 1; i <= n + 1; i++)
  for (let j = 1; j <= m + 1; j++)
    if (![0, 5].includes((i - 1 - x) ** 2 + (j - 1 - y) ** 2)) f[i][j] = f[i - 1][j] + f[i][j - 1];
console.log(f[n + 1][m + 1]);
