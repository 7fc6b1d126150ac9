"""Where packs and models are kept, how they are found, and the pack file's format."""
