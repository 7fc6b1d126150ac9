# Ordinary readings of Portuguese words that the other lists give only in another class or as rare. Model-labelled.

[adj]
activista alimentar amante ambientalista anfitrião anticoncepcional aspirante autodidata babaca bandido beneficiário
calmante canalha caçula cidadão combatente companheiro comprimido condutor consumidor contratante coral corante credor
derivado descendente devedor entusiasta espiral espião estagiário explorador exterminador facilitador feiticeiro
finalista frigorífico fundador ganhador gerador gestante governante guerrilheiro herdeiro idiota infrator integrante
jesuíta justiceiro liminar lutador léxico machão manuscrito mané matador migrante missionário moleque moço mural noivo
objectivo observador opositor organizador ouvinte palhaço parceiro patriota perdedor peregrino perito portador precursor
pretérito prisioneiro produtor psicopata receptor resfriado roqueiro salvador seriado signatário solvente suplente
transmissor transportador varejista velhinho viado viajante vidente vilão vingador visitante zoológico

[adj invariable]
gamer geek hippie hétero nerd ninja

[noun f]
adivinha afirmativa alta ata baixa bata busca cancela circular coberta comporta cria digital dobra engorda era estima
horizontal junta jura lida mama mata mira montada permanente pia pinta prega preliminar reza risca saca sobra tira toca
traça trinca vertical vinda

[noun f mass]
estima lava

[noun m]
acumulado adicional audiovisual castanho classificado combinado compacto concentrado dourado efetivo eletrônico escrito
extra fixo informativo instrumental marrom misto negativo paralelo pornô portátil preparado respiro singular sinistro
torno trago triplo vocal épico

[noun m mass]
marrom

[noun m f human]
canadense catarinense cearense civil estadunidense fluminense imortal incapaz industrial infeliz inútil irresponsável
israelense ocidental oriental paranaense semelhante valente

[noun gendered human]
botânico clínico contratado desaparecido eleito esperto graduado indicado inscrito interessado licenciado luso maldito
romântico safado soviético terceiro teórico
