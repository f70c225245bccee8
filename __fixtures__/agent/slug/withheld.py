from slugs import slugify

assert slugify("(Really?)") == "really"
assert slugify("a -- b.c") == "a-b-c"
