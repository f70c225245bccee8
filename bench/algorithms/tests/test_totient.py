import pytest
from algorithms.totient import totient


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (1, 1),
        (2, 1),
        (9, 6),
        (13, 12),
        (36, 12),
        (70, 24),
        (49, 42),
    ],
)
def test_totient(number, expected):
    assert totient(number) == expected
