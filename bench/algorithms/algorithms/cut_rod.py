def cut_rod(prices, length):
    """The most that a rod earns when a piece of length n sells for prices[n - 1]."""
    best = [0] * (length + 1)
    for total in range(1, length + 1):
        for piece in range(1, min(total, len(prices)) + 1):
            earned = prices[piece - 1] + best[total - piece]
            if earned > best[total]:
                best[total] = earned
    return best[length]
