"""The benchmark: accuracy, speed, memory and the server, beside peers."""
