"""Stage 1: phrasebooks, sampling, verification and preference pairs."""
