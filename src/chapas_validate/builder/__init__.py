"""Compiles recipes into packs and fetches their sources. It runs in a child process: see `store.supply`."""
