"""Small classic algorithms, written by a model for the benchmark to seed faults in."""
