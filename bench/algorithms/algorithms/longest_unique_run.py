def longest_unique_run(text):
    """The length of the longest substring in which no character repeats."""
    last_seen = {}
    start = 0
    longest = 0
    for at, character in enumerate(text):
        if character in last_seen:
            start = max(start, last_seen[character] + 1)
        last_seen[character] = at
        longest = max(longest, at - start + 1)
    return longest
