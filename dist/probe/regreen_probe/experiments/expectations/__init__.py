"""Works out the edits that make a failing test expect what the code now gives."""
