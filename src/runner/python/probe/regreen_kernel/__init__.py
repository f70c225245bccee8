"""The limits that Linux itself puts on a test command. It runs often, so it imports little."""
