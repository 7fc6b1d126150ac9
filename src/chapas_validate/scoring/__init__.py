"""Case files and their scores."""
