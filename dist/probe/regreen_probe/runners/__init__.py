"""One package for each test runner. Both send the same events."""
