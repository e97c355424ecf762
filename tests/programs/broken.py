# expect: compile-error
print（6）
