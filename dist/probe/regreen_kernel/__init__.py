"""The restrictions that Linux enforces on a test command. It runs often, so it imports little."""
