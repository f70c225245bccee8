from pathlib import Path

from prices import prices_in

PAGES = Path(__file__).parent / "pages"


def test_prices_of_a_saved_page():
    assert prices_in((PAGES / "desk.html").read_text()) == [200, 5999, 1250]


def test_page_without_articles():
    assert prices_in("<html><body><span>Nothing found</span></body></html>") == []
