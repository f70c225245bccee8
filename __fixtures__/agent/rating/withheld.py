from ratings import average_rating, label

assert average_rating([]) == 0.0
assert label("Pen", [2]) == "Pen: 2.0"
