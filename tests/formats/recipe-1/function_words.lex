[det]
la
