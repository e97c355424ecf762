// expect: wrong-answer array-too-small
program zu;
var f: array[-1..15, -1..15] of int64;
    n, m, x, y, i, j: longint;
begin
  readln(n, m, x, y);
  f[-1, 0] := 1;
  for i := 0 to n do
    for j := 0 to m do
      if not (((i = x) and (j = y)) or (abs((i - x) * (j - y)) = 2)) then
        f[i, j] := f[i - 1, j] + f[i, j - 1];  // <- here
  writeln(f[n, m]);
end.
