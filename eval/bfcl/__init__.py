"""The Berkeley Function Calling Leaderboard as a suite."""
