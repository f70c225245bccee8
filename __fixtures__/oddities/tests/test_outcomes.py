import pytest

from pkg import add


@pytest.fixture
def bad_setup():
    raise OSError("no disk")


@pytest.fixture
def bad_teardown():
    yield
    raise OSError("still open")


def test_fails():
    add(1, -1)


def test_prints_colour():
    raise RuntimeError("\x1b[31mred\x1b[0m")


def test_setup_fails(bad_setup):
    pass


def test_call_and_teardown_fail(bad_teardown):
    assert add(1, 1) == 3


def test_skipped():
    pytest.skip("not today")


@pytest.mark.xfail
def test_xfails():
    assert add(1, 1) == 3


@pytest.mark.xfail(strict=True)
def test_strict_xpass():
    pass


@pytest.mark.flaky(reruns=2)
def test_fails_every_rerun():
    assert add(2, 2) == 5
