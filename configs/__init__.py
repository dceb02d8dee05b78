"""Presets and the example toolset."""
