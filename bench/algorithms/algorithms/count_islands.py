def count_islands(rows):
    """The number of groups of "#" cells that touch along a side."""
    land = {(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"}
    islands = 0
    while land:
        islands += 1
        shore = [land.pop()]
        while shore:
            y, x = shore.pop()
            for near in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if near in land:
                    land.remove(near)
                    shore.append(near)
    return islands
