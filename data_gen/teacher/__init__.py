"""Data written by a teacher model."""
