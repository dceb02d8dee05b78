"""The agent suite: tasks of several steps, judged by the state that they leave."""
