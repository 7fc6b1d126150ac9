# Places as spelt in Italian. Model-labelled.

[name place]
abruzzo adda adige adriatico afghanistan africa agrigento alaska albania alberobello alessandria algeri algeria alghero
alpi alto_adige amalfi amazzonia amburgo america amsterdam ancona andalusia ande andria angola ankara antartide anzio
aosta appennini appennino arabia arabia_saudita arezzo argentina armenia arno artide ascoli asia assisi asti atene
atlantico atlantide australia austria avana avellino avignone azerbaigian babilonia baghdad balcani baleari baltico
bangkok bangladesh barcellona bari barletta basilea basilicata baviera beirut belgio belgrado belluno benevento bergamo
berlino berna betlemme biella bielorussia birmania bogotà bolivia bologna bolzano bombay borgogna bormio bosnia boston
brasile brescia bretagna brianza brindisi bruxelles bucarest budapest buenos_aires bulgaria burano cagliari cairo
calabria calcutta california caltanissetta cambogia cambridge camerun campania campidoglio campobasso canada canarie
cannes capri caracas caraibi carrara cartagine casablanca caserta cassino catalogna catania catanzaro caucaso cechia
cefalù cervino cesena chianti chicago chieti chioggia ciad cile cilento cina cinque_terre ciociaria cipro civitavecchia
colombia colonia colosseo como congo copenaghen corea corleone corsica cortina cortona cosenza costa_rica costantinopoli
courmayeur cracovia cremona creta crimea croazia crotone cuba cuneo dalmazia damasco danimarca danubio delhi dolomiti
dresda dubai dublino ecuador edimburgo egeo egitto elba emilia emilia_romagna empoli enna eolie ercolano eritrea estonia
etiopia etna europa everest faenza fermo ferrara filadelfia filippine finlandia firenze fiumicino florida foggia forlì
francia francoforte frascati friuli frosinone gaeta galles gallia gallipoli gange garda gargano gaza gela genova georgia
germania gerusalemme ghana giamaica giappone gibilterra ginevra giordania giordano gorizia gran_bretagna gran_sasso
granada grecia groenlandia grosseto guatemala gubbio haiti hawaii helsinki himalaya hiroshima hollywood honduras
hong_kong ibiza il_cairo imola imperia india indonesia inghilterra ionio iran iraq irlanda irpinia ischia isernia
islanda isonzo israele istanbul istria itaca italia ivrea jesolo jugoslavia kabul kazakistan kenya kiev kosovo kuwait
kyoto la_spezia lampedusa langhe laos lapponia las_vegas latina lazio lecce lecco lettonia libano libia liguria lima
lione lipari lisbona lituania liverpool livorno lodi lombardia londra loreto los_angeles losanna lourdes lubiana lucania
lucca lugano luna lussemburgo macedonia macerata madagascar madrid maiorca maldive malesia mali malta manchester
manhattan mantova maranello marche maremma marocco marsala marsiglia marte massa matera mecca medio_oriente mediterraneo
melbourne merano mesopotamia messico messina mestre miami milano mississippi modena modica moldavia molise monaco
monferrato mongolia monreale monte_bianco montecarlo montecitorio montenegro montreal monza mosca mozambico murano
nairobi namibia napoli nazareth nepal new_york nicaragua niger nigeria nilo nizza nordamerica norimberga normandia
norvegia noto novara nuoro nuova_york nuova_zelanda oceania olanda olbia olimpo oman oristano orvieto oslo ostia ostuni
otranto oxford pacifico padania padova paesi_bassi pakistan palermo palestina panama pantelleria paraguay parigi parma
patagonia pavia pechino persia perugia perù pesaro pescara piacenza piave piemonte pirenei pisa pistoia po polonia
pompei ponza pordenone portofino portogallo positano potenza pozzuoli praga prato procida provenza puglia qatar
quirinale ragusa rapallo ravenna reggio reggio_calabria reggio_emilia regno_unito reno rialto riccione rieti rimini rio
rio_de_janeiro rodi roma romagna romania rovigo ruanda rubicone russia sahara salento salerno salisburgo san_francisco
san_marino san_paolo san_pietro san_pietroburgo san_siro sanremo santiago sarajevo sardegna sassari sassuolo savona
scandinavia scozia senegal senna serbia seul shanghai siberia sicilia siena singapore siracusa siria siviglia slovacchia
slovenia sofia somalia sondrio sorrento spagna sparta spoleto stati_uniti stoccarda stoccolma strasburgo stromboli
sudafrica sudamerica sudan suez svezia svizzera sydney taiwan tamigi tanzania taormina taranto tebe teheran teramo terni
terra tevere texas thailandia tibet ticino tirana tirolo tirreno tivoli todi tokio tokyo tolosa torino toronto toscana
trani transilvania trapani trasimeno trastevere trentino trento treviso trieste tripoli troia tropea tunisi tunisia
turchia ucraina udine uffizi uganda umbria ungheria urali urbino uruguay usa uzbekistan valencia valle_d'aosta
valtellina varese varsavia vaticano veneto venezia venezuela ventimiglia verbania vercelli verona versilia vesuvio
viareggio vicenza vienna vietnam viterbo volga volterra washington yemen zagabria zambia zimbabwe zurigo
