"""Replies from a local model or an OpenAI-compatible server."""
