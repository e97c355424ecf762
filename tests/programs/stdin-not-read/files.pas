// expect: runtime-error stdin-not-read
var n: integer;
begin
  assign(input, 'knight.in'); reset(input);  // <- here
  readln(n);
  writeln(n);
end.
