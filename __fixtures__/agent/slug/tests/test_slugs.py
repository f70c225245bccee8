from slugs import slugify


def test_words_are_joined():
    assert slugify("Hello big World") == "hello-big-world"


def test_no_hyphen_at_the_ends():
    assert slugify(" Hello, World! ") == "hello-world"
