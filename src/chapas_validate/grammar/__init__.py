"""Whether words make a statement: a dependency grammar kept as data, with spaCy's parser as a second opinion."""
