[nouns plant]
kato
[verbs animal > any]
kuri
