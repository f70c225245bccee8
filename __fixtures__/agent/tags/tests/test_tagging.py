from tagging import add_tag


def test_tag_is_added_once():
    assert add_tag("b", add_tag("b", ["a"])) == ["a", "b"]


def test_calls_do_not_share_a_list():
    add_tag("old")
    assert add_tag("new") == ["new"]
