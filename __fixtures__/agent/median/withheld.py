from stats import median

assert median([10, 20]) == 15
assert median([1, 1, 2, 8, 9, 9]) == 5
assert median([1, 2, 9]) == 2
