def is_bipartite(neighbours):
    """Whether two colours suffice for an undirected graph, given as adjacency lists."""
    colour = {}
    for first in range(len(neighbours)):
        if first in colour:
            continue
        colour[first] = 0
        stack = [first]
        while stack:
            node = stack.pop()
            for other in neighbours[node]:
                if other not in colour:
                    colour[other] = 1 - colour[node]
                    stack.append(other)
                elif colour[other] == colour[node]:
                    return False
    return True
