import pytest

from pkg import add


class TestOuter:
    class TestInner:
        def test_nested(self):
            assert add(1, 1) == 2


@pytest.mark.parametrize("text", ["a::b", "a.b", "[x]", "a|run", "me@home", "é", "a/b.py"])
def test_parameters(text):
    assert add(len(text), 0) == len(text)
