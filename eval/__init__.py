"""Stage 3: suites, the scorer, statistics and the report."""
