"""The gate's behavioural check: replays the tests' calls, with their own inputs and with others."""
