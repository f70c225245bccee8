def add_tag(tag, tags=[]):
    """Returns the tags with one more."""
    if tag not in tags:
        tags.append(tag)
    return tags
