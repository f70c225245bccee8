def wildcard_match(pattern, text):
    """Whether the whole text matches, where "?" is any character and "*" any run of them."""
    if not pattern:
        return not text
    if pattern[0] == "*":
        if wildcard_match(pattern[1:], text):
            return True
        return bool(text) and wildcard_match(pattern, text[1:])
    if text and pattern[0] in ("?", text[0]):
        return wildcard_match(pattern[1:], text[1:])
    return False
