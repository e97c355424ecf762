// expect: wrong-answer blocked-end-counted --max 3
const [n, m, x, y] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const f = Array.from({ length: 22 }, () => Array(22).fill(0));
f[0][0] = 1;
for (let i = 0; i <= n; i++)
  for (let j = 0; j <= m; j++) {
    const d = (i - x) ** 2 + (j - y) ** 2;
    if (d === 0 || d === 5) continue;
    f[i + 1][j] += f[i][j];
    f[i][j + 1] += f[i][j];
  }
console.log(f[n][m]);
