// expect: memory-limit --time-limit 5
const rows = [];
for (;;) rows.push(new Array(1000).fill(0));
