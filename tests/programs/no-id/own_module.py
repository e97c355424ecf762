# expect: runtime-error
# says: a judge takes one file
import horses  # <- here

print(horses.count(*map(int, input().split())))
