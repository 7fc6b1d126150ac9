# Verbs. Model-labelled.
[verb]
embarajar
guarachear
