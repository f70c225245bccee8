from ratings import average_rating, label


def test_average():
    assert average_rating([4, 5, 5]) == 4.7


def test_label():
    assert label("Lamp", [3, 4]) == "Lamp: 3.5"


def test_label_of_a_new_product():
    assert label("Lamp", []) == "Lamp: 0.0"
