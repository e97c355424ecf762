// expect: accepted
var f: array[-1..20] of int64;
    n, m, x, y, i, j: longint;
begin
  {$IFNDEF ONLINE_JUDGE} assign(input, 'zu.in'); reset(input); {$ENDIF}
  read(n, m, x, y);
  f[0] := 1;
  for i := 0 to n do
    for j := 0 to m do
      if (sqr(i - x) + sqr(j - y) = 0) or (sqr(i - x) + sqr(j - y) = 5) then f[j] := 0
      else f[j] := f[j] + f[j - 1];
  writeln(f[m]);
end.
