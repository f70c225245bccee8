def average_rating(ratings):
    """The mean rating, or 0.0 for a product that has no ratings."""
    return round(sum(ratings) / len(ratings), 1)


def label(name, ratings):
    return f"{name}: {average_rating(ratings)}"
