# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[geography]
albuquerque bronx chicago el_paso fresno hialeah houston laredo los_ángeles miami nueva_york orlando phoenix san_antonio

[travel]
albuquerque bronx chicago el_paso fresno hialeah houston laredo los_ángeles miami nueva_york orlando phoenix san_antonio
