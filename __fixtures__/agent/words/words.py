def count_words(text):
    counts = {}
    for word in text.lower().split():
        counts[word] += 1
    return counts


def most_common(counts):
    return max(counts, key=counts.get)
