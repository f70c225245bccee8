def prefix_table(text):
    """For each prefix, the length of its longest proper prefix that is also its suffix."""
    table = [0] * len(text)
    matched = 0
    for at in range(1, len(text)):
        while matched > 0 and text[at] != text[matched]:
            matched = table[matched - 1]
        if text[at] == text[matched]:
            matched += 1
        table[at] = matched
    return table
