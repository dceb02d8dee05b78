"""The agent loop and the executors that run its calls."""
