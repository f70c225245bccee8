"""The gate's behavioural check: makes the tests' calls again, as they were and with other inputs."""
