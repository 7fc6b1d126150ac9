# The respectful address of Boyacá and Cundinamarca, which agrees as usted does.
[pron personal polite p3 sg]
sumercé sumerced
