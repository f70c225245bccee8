def largest_rectangle(heights):
    """The area of the largest rectangle under a histogram whose bars are one wide."""
    rising = []
    largest = 0
    for at, height in enumerate([*heights, 0]):
        start = at
        while rising and rising[-1][1] > height:
            start, taller = rising.pop()
            largest = max(largest, taller * (at - start))
        rising.append((start, height))
    return largest
