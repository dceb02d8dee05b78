"""Converts what users have into `Tool` and `Conversation`."""
