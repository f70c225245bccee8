subsets:
  # For the quick loop. Spread over the tuning packages, and over easy and hard ranks for plain Ochiai.
  dev12:
    - boltons-05
    - boltons-08
    - boltons-11
    - boltons-15
    - cachetools-01
    - sqlparse-04
    - sqlparse-06
    - sqlparse-09
    - tabulate-01
    - tabulate-04
    - toolz-04
    - toolz-05
