from paging import Paginator

assert [Paginator([0] * size, 5).page_count() for size in (1, 4, 5, 6, 10, 14)] == [1, 1, 1, 2, 2, 3]
