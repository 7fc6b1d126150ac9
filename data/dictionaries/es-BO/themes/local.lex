# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[dance]
caporal charango cueca diablada kullawada morenada quena saya taquirari tinku zampoña

[drinks]
chaqui chuflay mocochinchi singani somó yungueñito

[drinks weak]
api chicha

[food]
achachairú anticucho chairo charque charquekán chuño cuñapé fricasé huminta llajua llajwa locoto majadito marraqueta
masaco pasankalla pique_macho quinua quirquiña ranga saice sajta salteña silpancho sonso thimpu tucumana tunta

[football]
blooming oriente_petrolero the_strongest wilstermann

[football weak]
bolívar

[geography]
beni chapare cochabamba copacabana coroico el_alto illimani la_paz oruro samaipata santa_cruz sucre tarija tiwanaku
uyuni yungas

[geography weak]
pando potosí

[music]
caporal charango cueca diablada kullawada morenada quena saya taquirari tinku zampoña

[sports]
blooming oriente_petrolero the_strongest wilstermann

[sports weak]
bolívar

[travel]
beni chapare cochabamba copacabana coroico el_alto illimani la_paz oruro samaipata santa_cruz sucre tarija tiwanaku
uyuni yungas

[travel weak]
pando potosí
