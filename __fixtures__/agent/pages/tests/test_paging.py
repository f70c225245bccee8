from paging import Paginator


def test_full_pages():
    assert Paginator(list(range(6)), 3).page_count() == 2


def test_a_partly_filled_page_counts():
    assert Paginator(list(range(7)), 3).page_count() == 3


def test_last_page():
    assert Paginator(list(range(7)), 3).page(3) == [6]
