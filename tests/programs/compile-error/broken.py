# expect: compile-error
print（6）  # <- here
