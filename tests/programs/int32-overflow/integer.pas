// expect: wrong-answer int32-overflow
var f: array[-1..20] of integer;
    n, m, x, y, i, j: integer;
begin
  readln(n, m, x, y);
  f[0] := 1;
  for i := 0 to n do
    for j := 0 to m do
      if ((i = x) and (j = y)) or (abs((i - x) * (j - y)) = 2) then f[j] := 0 else f[j] := f[j] + f[j - 1];
  writeln(f[m]);
end.
