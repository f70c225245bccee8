from tagging import add_tag

assert [add_tag("x"), add_tag("y"), add_tag("z", ["y"])] == [["x"], ["y"], ["y", "z"]]
