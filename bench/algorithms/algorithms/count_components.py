def count_components(count, edges):
    """The number of connected components of an undirected graph, by union-find."""
    parent = list(range(count))
    components = count
    for a, b in edges:
        while parent[a] != a:
            a = parent[a]
        while parent[b] != b:
            b = parent[b]
        if a != b:
            parent[a] = b
            components -= 1
    return components
