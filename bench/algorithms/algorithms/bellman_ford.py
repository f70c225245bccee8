def bellman_ford(count, edges, source):
    """Distances from source over (start, end, weight) edges, or None if it reaches a negative cycle."""
    distance = [float("inf")] * count
    distance[source] = 0
    for _ in range(count - 1):
        for start, end, weight in edges:
            distance[end] = min(distance[end], distance[start] + weight)
    for start, end, weight in edges:
        if distance[start] + weight < distance[end]:
            return None
    return distance
