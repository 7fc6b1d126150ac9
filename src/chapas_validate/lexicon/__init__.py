"""Every reading of every word: stems and paradigms, derived forms, and Hunspell dictionaries."""
