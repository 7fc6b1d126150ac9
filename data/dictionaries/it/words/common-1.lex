# The commonest Italian nouns by class. Model-labelled.

[noun m]
abbandono abbraccio abisso abitacolo abitato abito aborto abuso accenno accento accesso accessorio acconto accordo
accumulo acido acquario acquedotto acquisto acronimo addebito addio:addii adesivo adulterio aereo aeroporto affare
affido affitto afflusso affresco affronto aforisma aggeggio aggettivo agglomerato agguato ago agosto aiuto albergo
albero albo alcolico alfabeto algoritmo alimento allarme allegato alloggio alloro alone altare altoparlante altopiano
alveare ambiente ambito ambulatorio ammasso ammontare anagramma andare? aneddoto anello anfiteatro angolo anniversario
anno annuario annuncio antibiotico anticipo anticorpo antidoto antipasto aperitivo apice apostrofo appalto apparato
apparecchio appellativo appello applauso appoggio apporto approccio approdo appunto aprile arancione? arazzo arbitrio
arbusto archivio arcipelago arco arcobaleno argine argomento ariete armadio arnese arredo arresto arretrato arrivo
arsenale articolo artificio artiglio ascensore asciugamano asilo aspetto assaggio assalto assassinio asse assedio
assegnamento assegno assetto assioma asso asteroide astro astuccio ateneo atlante atomo atrio attacco attentato
atterraggio attico attimo atto attracco attrezzo attributo augurio aumento ausilio auspicio autografo autoritratto
autoveicolo autunno avanzo avere? avvenire avvento avverbio avvio:avvii avviso azzardo azzurro? bacillo bacino bacio
bagagliaio bagaglio bagliore bagno balcone ballo ballottaggio baluardo balzo banchetto banco bancone bando baratro
barattolo barile barlume basso bastione bastone battaglione battello batterio battesimo battito baule becco bello? bene
beneficio beneplacito berretto bersaglio bianco? bicchiere bidone biennio biglietto bilancio bilico bilocale binario
binomio biscotto bisogno bivio blocco boato boccale bocciolo boccone bolide bollettino bollo bonifico bordello bordo
borgo bosco botteghino bottino botto bottone bozzetto bracciale braccialetto braccio:braccia/bracci branco brandello
brano brevetto briciolo brivido broglio brusio:brusii brutto? bucato buco budello:budella bue:buoi buono burattino
burrone busto cadavere calcagno calcolo calendario calibro calice califfato calo calvario calzino cambio camerino camino
cammino campanello campanile campeggio campionato campione campo canale cancello cancro candelabro cannone canone
cantico cantiere canto cantone capannone capello capezzale capezzolo capitale capitolo capo capodanno capolavoro
capoluogo caposaldo cappello cappotto cappuccio capriccio capro carattere carburatore carcere cardine carico carnevale
carosello carrello carro cartellino cartello cartellone cartone casale casato casco casello casino caso cassetto
cassonetto castello castigo catalogo catasto cavalletto cavillo cavo cazzo cazzotto cedro cellulare cenno centenario
centesimo centimetro centinaio:centinaia centrino centro centrocampo ceppo cerchio cerchione cerotto certificato
cervelletto cervello cespite cespuglio cestino cesto ceto chicco chilo chilometro chiodo chiosco chiostro ciclo ciclone
cielo ciglio:ciglia/cigli cigolio:cigolii cilindro cimelio cimitero cinturino ciondolo ciottolo circo circolo
circondario circuito ciuffo classico clone cocco codice coefficiente cofano cognome collare collasso collaudo colle
collegio collettivo colletto collo colloquio colmo colore colosso colpo coltello comando combustibile comitato comizio
comma comodino comparto compasso compendio compenso compito compleanno complesso complimento complotto componente
composto comprensorio compromesso computo comune comunicato concentrato concerto concessionario concetto concilio
conclave concordato concorso condominio condono condotto confine conflitto confronto congedo congegno congiuntivo
congresso connubio cono consenso conservatorio consiglio consolato consorzio consulto consumo contagio contatto
conteggio contempo? contenuto contenzioso contesto continente contingente conto contorno contraccolpo contrario
contrasto contrattempo contratto contributo controllo convegno convento convoglio coperchio copione coprifuoco corallo
corano cordone corno:corna/corni coro corollario corpetto corpo corredo corridoio corriere corrispettivo corsivo corso
corteo cortile cortometraggio coso cospetto costo costume covo crampo cranio cratere credito crepuscolo crimine crinale
cristallo criterio crocifisso crollo cromosoma cruscotto cubo cucchiaino cucchiaio culmine culo culto cumulo cuneo cuore
cuscinetto cuscino dado danno dato davanzale dazio debito debutto decalogo decennio decesso decimo? declino decollo
decorso decreto deflusso delitto demanio dente deodorante deposito derivato deserto desiderio destino deterrente
detersivo detrito dettaglio dettame detto diaframma diagramma dialetto dialogo diamante diametro diario dibattito
dicastero dicembre difetto dilemma diluvio diminutivo dipartimento dipinto diploma diretto? direttorio diritto dirupo
disaccordo disagio disastro disavanzo discapito disco discorso discredito discrimine disegno disguido dislivello
dispetto dispiacere dispositivo disservizio dissesto dissidio distacco distintivo distretto disturbo dito:dita divano
divario diverbio divieto divisore divorzio dizionario documentario documento dogma dolce dollaro domani? domicilio
dominio dono doppio doppione dormitorio dorso dosaggio dosso dovere dramma drappo drone dubbio ducato duello duetto
duomo duplicato eccesso eccidio ecosistema edificio editoriale editto effetto elastico elenco elettrodomestico elettrone
elicottero elmetto elmo elogio emblema embrione emisfero enigma ente enzima epicentro epilogo episodio epiteto equivoco
eremo ergastolo errore esame esecutivo esempio esemplare esercito esercizio esilio esito esodo esonero esordio
espediente esplosivo esposto essere esterno estintore estratto estremo ettaro etto evento fabbisogno fanale fantasma
fardello farmaco faro fascicolo fascio fatto favore fazzoletto febbraio femminicidio fenomeno ferragosto feto feudo
fianco fiasco fienile filamento filmato filo filone filtro finale fine finestrino fiocco fiore fischietto fischio fisco
fisico fisso? fiume flagello flauto flusso focolaio focolare foglietto foglio fondale fondamento:fondamenti/fondamenta
fondo fornello forno foro forte fortino fossato fossile fosso fotogramma fotone frammento francobollo frangente
frattempo? fregio fremito freno frigorifero fronte frontone frullato fruscio:fruscii frutteto frutto fucile fulcro
fulmine fumetto funerale fungo furgone furto fuso fusto futuro gabinetto galeone gancio gelato gemito gene generale?
genere gennaio genocidio gergo germe germoglio gesto gettito getto gettone ghetto ghiacciaio giacchetto giaciglio
giallo? giardino giglio ginnasio ginocchio:ginocchia/ginocchi giocattolo giogo gioiello giornale giorno giro girone
giubbotto giubileo giudizio giugno globo globulo glossario golfo gomito governo gradino grado graffio grafico grammo
granaio granello grappolo grattacielo grembiule grembo grido:grida/gridi grigio? grilletto groviglio gruppetto gruppo
guadagno guaio guanto guasto guinzaglio guscio gusto ideale idioma idolo ieri? imbarco imbroglio imbuto immobile impasto
impatto impegno imperativo impermeabile impero impeto impianto impiccio impiego importo imprevisto impulso incantesimo
incanto incarico incasso incendio incentivo inchino incidente inciso incontro inconveniente incremento incrocio incubo
indennizzo indice indirizzo indizio indotto indovinello infarto inferno influsso infortunio ingaggio inganno ingorgo
ingranaggio ingrediente ingresso inizio innesto inno inserto insetto insieme insuccesso insulto intento interesse
intermezzo interno intero? interrogativo interrogatorio intervallo intervento intestino intoppo intreccio intrigo
inventario inverno invio:invii invito involucro ione isolato isolotto istante istinto istituto itinerario labbro:labbra
labirinto laboratorio laccio laghetto lago lamento lampadario lampione lampo lancio lascito lasso lato lavaggio
lavandino lavello lavoretto legame leggio:leggii lembo lemma lenzuolo:lenzuola/lenzuoli lessico letargo lettino letto
libretto libro liceo lido limbo limite lineamento linguaggio liquido listino litigio litorale litro livello livido lobo
locale logo lotto lucchetto luglio lume lungomare lungometraggio lunotto luogo lutto macchinario macello macigno
magazzino maggio magistero maglione malanno male malinteso malore mandato manichino manico manicomio manifesto
manoscritto mantello manto manuale manubrio manufatto marchingegno marchio marciapiede maremoto margine marrone?
martello martirio marzo massacro massaggio massimo masso materasso materiale matrimonio mattino mattone mausoleo mazzo
meandro medaglione medicinale megafono membro:membri/membra memoriale mensile mento mercatino mercato meridiano merito
mese messaggio mestiere meteorite metodo metro mezzo mezzogiorno microbo microfono microscopio midollo migliaio:migliaia
miglio:miglia miliardo milione millennio millimetro minerale minimo ministero minore? minuto miracolo miraggio mirino
miscuglio misfatto missile mistero mito mobile mobiletto modellino modello modo modulo molo monastero mondo monito
monitoraggio monolite monolocale monologo monopolio monosillabo montaggio monte morbo mormorio:mormorii morso mortaio
mosaico motivo motorino motto movente movimento mozzicone mucchio mulino municipio muro:muri/mura muscolo museo muso
mutuo nascondiglio naso nastro natale naufragio naviglio negoziato negozio neo nero? nervo nesso neurone nido nodo
noleggio nome nomignolo nominativo notiziario novembre nucleo numeretto numero obbligo obelisco obiettivo obitorio
occhio occhiolino oceano odore oggetto oleodotto olivo olocausto oltraggio omaggio ombelico ombrello ombrellone omicidio
onere onomastico opuscolo oracolo orario oratorio ordigno ordine orecchino orecchio orfanotrofio organo orgasmo
originale orizzonte orlo ormone ornamento orologio oroscopo orrore ortaggio orto ospedale ospizio osservatorio
osso:ossa/ossi ostacolo ostaggio ostello ottobre ovulo pacchetto pacco padiglione paesaggio paese paesino paio:paia
palato palazzetto palazzo palco palcoscenico paletto palinsesto palio pallino palloncino pallone palmo palo panino
pannello panno pannolino panorama paradigma paradiso paradosso parafango paragone paragrafo parametro parassita
paravento parcheggio parco pareggio parere particolare partito parto pascolo passaggio passaporto passatempo passato
passeggino passo pasticcio pasto patibolo patrimonio patrocinio patto pavimento peccato peccatuccio pedaggio pedale
pellegrinaggio pendio:pendii pendolo pene penitenziario pennarello pennello pensiero percorso perimetro periodico
periodo permesso perno personaggio personale petalo petardo pettegolezzo pettine petto pezzetto pezzo piacere
pianerottolo pianeta piano pianoforte pianoterra piatto piazzale piazzamento picco piede piedistallo pigiama pilastro
pino pizzico pizzo plagio plebiscito plico plotone plurale pneumatico podere podio poema policlinico poligono
politecnico pollaio pollice polmone polo polso pomeriggio pomodoro pompino ponte pontificato pontile popolo portafoglio
portale porticato portico porto portone possedimento possesso posto postulato potenziale potere pozzo pranzo prato
preambolo preavviso precedente precetto precipizio preconcetto prefisso pregio pregiudizio prelievo preludio premio
preparativo presagio presente presepe preservativo presidio prestito presupposto pretesto preventivo prezzo primato
primo principato principio prisma privilegio problema processo processore proclama prodigio prodotto profilo profitto
progetto programma proiettile prologo promontorio pronome pronostico proposito prospetto protocollo protone prototipo
proverbio provino pseudonimo pubblico pugnale pugno pulpito pulsante pungiglione punteggio puntino punto pupazzo
quaderno quadrante quadrato quadro quartetto quartiere quarto quesito questionario quintale quinto? quotidiano quoziente
raccolto racconto raccordo raddoppio raduno raggio raggiro ragguaglio rametto rammarico ramo rango rapporto rasoio
rastrello razzo reame reato recapito recesso recettore recinto recipiente reclamo recupero reddito referto regalo
reggiseno regime registro regno relitto rendiconto rene reparto reperto repertorio requisito residuo resoconto respiro
resto retaggio reticolo rettangolo rettile rettilineo rialzo riassunto ribasso ricambio ricatto ricavato ricavo ricciolo
richiamo ricordo ricorso ricovero rientro riepilogo rifiuto riflesso riflettore rifugio rigore riguardo rilancio
rilascio rilievo rimando rimbalzo rimborso rimedio rimorchio rimorso rimpatrio rimpianto rimprovero rincaro rinforzo
rinfresco rinnovo rinvio:rinvii rione riordino riparo ripasso ripiano ripiego ripostiglio ripristino riquadro riscatto
rischio riscontro risparmio ristorante risultato risveglio risvolto ritaglio ritardo ritiro ritmo rito ritocco
ritornello ritorno ritratto ritrovo rituale riverbero rogito rogo romanzo rombo ronzio:ronzii rosario rossetto rosso?
rotolo rottame rovescio rubinetto rudere ruggito rumore ruolo ruscello sabato sabotaggio saccheggio sacchetto sacco
sacramento sacrificio saggio sagrato salario saldo salmo salone salotto salto saluto salvataggio sandalo santuario
sapere sapore sarcofago sasso satellite sbadiglio sbaglio sbalzo sbarco sbocco scacco scaffale scafo scalino scalo
scambio scandalo scantinato scarico scarpone scarto scatolone scatto scavo scenario scettro scheletro schema schermo
scherzo schiaffo schianto schienale schizzo sciame sciopero scippo scisma scivolo scoglio scompartimento sconto
scontrino scontro scopo scoppio scorcio scrigno scritto scrupolo scrutinio scudetto scudo secchio secolo secondo
sedativo sedere sedile sedimento seggio seggiolino segmento segnale segno segreto seguito semaforo seme semestre
seminario seminterrato senato seno senso sensore sentiero sepolcro sequestro serbatoio sermone servigio servizio sesto?
settembre settimanale sfizio sfogo sfondo sforzo sfratto sgabello sgombero sgravio sguardo siero sigaro sigillo
significato siluro simbolo simposio simulacro sindacato singhiozzo singolare singolo sinistro? sinodo sinonimo
sintetizzatore sintomo sipario sisma sistema sito slancio smeraldo sobborgo soccorso sodalizio soffio soffitto soggetto
soggiorno sogno solaio solco soldo solstizio sommario sommergibile sondaggio sonetto sonnellino soprabito
sopracciglio:sopracciglia sopralluogo soprannome sopruso sorpasso sorriso sorso sorteggio sortilegio sospetto sospiro
sostantivo sotterraneo sottofondo sottomarino sottopassaggio sottosuolo sottotitolo sparo spartito spasmo spauracchio
spazzolino specchietto specchio spermatozoo sperone spessore spettacolo spettro spiazzo spicchio spiedo spiffero spigolo
spillo spinello spiraglio spirito spogliatoio sportello spreco spruzzo spuntino spunto sputo squadrone squarcio
squilibrio squillo stabile stadio stallo stampo starnuto stato statuto stelo stemma stendardo stendino stereotipo
sterminio sterzo stigma stile stimolo stipendio stivale stivaletto stomaco stormo straccio strappo strascico stratagemma
strato stretto strillo striscione strumento studio stupro substrato successo suffisso suffragio suicidio suono
supermercato supplizio supporto sussidio sussulto sussurro svago svantaggio svincolo tabellone tabulato tacco taccuino
tafferuglio taglio talismano tallone tamburo tampone tango tappetino tappeto tappo tassello tasso tasto tatuaggio
tavolino tavolo teatrino teatro telaio telecomando telefonino telefono telegiornale telegramma telescopio televisore
telo tema tempio:templi temporale tendine tendone tenore tentacolo tentativo teorema termine termometro termosifone
terrazzo terremoto terreno terriccio territorio terzo teschio tesoro tessuto testicolo testo tetto timbro timone timore
timpano tipo tiro tirocinio titolo tocco tomo tono torace tormento tormentone tornante torneo torrente torso torto
totale tovagliolo tracciato tracollo traforo traghetto tragitto traguardo tralcio tramonto trampolino tranello
tranquillante transito trapano trapasso trapianto trasloco trasporto trattamento trattato tratteggio trattino tratto
trauma tremito treno triangolo tribunale tributo triennio trimestre trio trionfo triplo trittico trofeo tronco trono
trucco tubo tuffo tugurio tumore tumulto tuono turbine turno ufficio ulivo universo uovo:uova uragano urlo:urla/urli
urto uscio uso utensile utero utile utilizzo vaccino vagone valico valore vangelo vantaggio vanto vaporetto varco
vascello vaso vassoio veicolo veliero velivolo velo ventaglio ventennio ventre verbale verbo verde? verdetto verme vero?
versante versetto verso vertice vespro vessillo vestito veto vezzo viadotto viaggio viale vialetto vicinato vicolo
videogioco vigneto villaggio vincolo vinile violino violoncello viso visto vitalizio vitigno vivaio vivente vizio
vocabolario vocabolo volante volantino volere? volo volto volume vortice voto vulcano vuoto zainetto zaino zerbino zero
zigomo zoccolo

[noun m mass]
accesso acciaio aceto acume adulterio affetto agio aglio agnello aiuto alito alloggio alluminio ambiente amianto amido
amore anonimato anticipo appetito appoggio apprendistato arabo ardore argento arsenico artigianato ascolto asfalto asilo
assenso ausilio avorio azoto baccano ballo basilico bene benessere bestiame bisogno brio brodo bronzo bruciore buio
buonsenso buonumore burro calcare calcestruzzo calcio caldo calore cammino candore canottaggio canto carattere carbone
carbonio carburante carisma cartone casino caso catrame cattolicesimo cemento centrodestra centrosinistra chiasso cibo
cielo cinese cinquecento cioccolato clamore clero clima cloro cocco colera colesterolo colore commercio concime conforto
consenso contante contrabbando controllo coraggio cordoglio cosmo cotone creato credito cristianesimo criterio cuoio
danno decoro degrado delirio denaro diabete dialetto digiuno diritto disaccordo disagio disappunto disegno disgusto
disinteresse disordine dispiacere disprezzo dissenso dolore dominio doppiaggio effetto elettorato entusiasmo equilibrio
esercizio estro fango fascino fastidio fato ferro fervore fiato fieno fogliame folklore formaggio fosforo francese
frastuono freddo fresco frumento fumo fuoco furore garbo gasolio gelato gelo gesso ghiaccio giapponese giardinaggio
gioco giudizio glucosio glutine gonfiore granito grano grasso greco greggio guadagno guanciale gusto idrogeno imbarazzo
impatto impegno inchiostro inconscio ingegno inglese intelletto interesse intonaco intuito islam istinto italiano latino
latte lavoro legname legno letame limone lino liquore litio livore lusso lutto magnesio maiale malcontento male
malessere maltempo malumore manzo mare marmo martirio materiale medioevo mercurio meridione merito metallo metano miele
modo morbillo motivo movimento muco novecento nuoto oblio occidente odio odore olfatto olio onore ordine orgoglio
oriente oro orrore orzo ossigeno ottocento ottone ozio ozono padronato paganesimo pane panico paradiso pattinaggio
peccato pelo pepe perdono pericolo personale pesce peso petrolio piacere pianto piombo plasma platino pollame polline
pollo pomodoro portoghese possesso posto potassio potenziale potere pranzo precariato prestigio prezzemolo profitto
profumo progresso proletariato prosciutto protestantesimo prurito pubblico pudore pugilato purgatorio quattrocento
raffreddore rame rancore raso riciclaggio rifugio rigore rilievo rimedio rimorso riparo riposo risalto riso rispetto
ritardo ritmo rosmarino rossore rumore russo salame sale salmone sangue sapone sapore sarcasmo scalpore scampo schifo
scompiglio sconforto sdegno seicento senno senso servizio sesso settecento settentrione sgomento siero silenzio silicone
smalto soccorso sodio sole sollievo sonno sostegno spaccio spagnolo spasso spavento spazio sperma spicco spionaggio
spirito splendore squallore stile studio stupore subbuglio successo succo sudore sugo suolo supporto svago sviluppo
tabacco talento tango tatto teatro tedesco tempo tepore terreno terrore tessuto testosterone tetano tifo timore titanio
tonno torpore torto traffico trambusto trecento? trucco udito umanesimo umore uranio uso vaiolo valore vantaggio vapore
veleno velluto vento vestiario vetro vigore vino vitello vitto volontariato vomito zelo zinco zolfo zucchero

[noun f]
abbazia abside accademia accusa agenda agenzia aggiunta aggravante agonia aiuola ala:ali alba alga aliquota allegoria
allergia alluvione altalena alternativa amaca ambasciata amicizia amnistia ampolla anagrafe anca ancora? anfora anima
annata anomalia antenna anteprima anticamera antifona ape apocalisse appendice arcata area arena aria arma:armi armata
armonia arpa arringa arte ascella ascesa ascia aspettativa assemblea asta astronave atmosfera attesa attrattiva aula
aura aurora automobile autonomia autopsia autostrada avanguardia avanzata avaria azienda azione bacchetta bacheca badia
baia baita balaustra balena balla ballata bambola banca bancarella banchina banconota banda bandana bandiera bara
baracca barba barca barella barra barriera barzelletta base basilica bastonata batosta battaglia batteria battigia
battuta bava beffa benda bestemmia bestia bevanda bibbia bibita biblioteca bicicletta biennale bilancia boa bocca
boccata boccia bolla bolletta bomba bombola bomboniera bonifica borgata borsa borsetta botola botta botte bottega
bottiglia bozza brace branca bravata breccia bretella brezza briciola briga brigata briglia brocca bruciatura buca
buccia bufala bufera bugia burla bussola busta bustina cabina caduta calamita caldaia calza calzatura camera cameretta
camicetta camicia camminata campagna campana canaglia candela canna cannuccia canoa canottiera cantilena cantina canzone
capanna caparra capitale cappa cappella capriola capsula caraffa caramella caratteristica carcassa carestia carezza
carica carogna carovana carreggiata carrellata carriera carriola carrozza carrozzina carta cartella cartina cartolina
cartuccia casa casacca casata cascata cascina casella caserma casetta cassa cassaforte:casseforti cassetta casta
catacomba catastrofe categoria catena cattedra cattedrale cattura causa cava cavalcata caverna cavia caviglia cazzata
cedola cella cellula cena centrale cerchia cerimonia cerniera cernita cesta chiacchiera chiacchierata chiamata chiave
chiavetta chiazza chicca chiesa chimera chioma chitarra chiusura ciabatta cianfrusaglia cicatrice cicca cifra cima
cinghia cinquantina cinta ciocca ciotola circolare cisterna cittadella cittadina classe classifica clausola clava
clessidra clinica coda colata collana colletta collina colomba colonia colonna colpa combustione cometa comitiva
commedia commessa compagine compagnia comparsa componente compravendita compressa comunione conca conchiglia condanna
condotta conduttura conferma confraternita congettura congiuntura congiura conquista consegna conserva consonante
consulta contea contesa contrada controparte contropartita controversia cooperativa coordinata coperta copertina copia
coppa coppia corazza corazzata corda cordata cornetta cornice corona corrente corsa corsia corte corteccia cortina cosa
cosca coscia costa costiera costola cotta cravatta credenziale crepa cresta cricca cripta critica croce crocetta
crociata crociera cronaca crosta cuccagna cuccia cucina cucitura cuffia culla cupola cura curia curva custodia danza
darsena data decade decina dedica delega delibera democrazia denuncia deriva deroga destra diagnostica diagonale
diaspora diatriba diceria didascalia dieta difesa diga dimissione dimora dinamica dinastia diretta direttiva
disavventura discarica discesa disciplina discoteca disdetta disfatta disgrazia dispensa disputa ditta divisa doccia
dogana domanda domandina domenica doppietta dormita dorsale dose dote dottrina dozzina droga duna durata eco:echi
economia edicola editrice effigie:effigi egemonia elemosina elica emicrania emittente emorragia enciclica enciclopedia
entrata epidemia epifania epigrafe epoca epopea era? eresia ernia esca estate etichetta etnia fabbrica faccenda faccia
facciata faccina faglia faida falce falda falla famiglia fandonia fanfara fantasia farfalla farmacia farsa fascetta
fascia fase fatica fattispecie:fattispecie fattoria fattura favola fede federa felpa ferita fermata ferrovia fesseria
fessura festa fetta fiaba fiaccola fiala fiamma fiammata fiancata fibbia fibra fiera figura figuraccia figurina fila
filastrocca filiale filiera finale fine finestra finta fionda firma fisarmonica fisionomia fitta flotta fobia foce
fodera foglia fogna folata folla follia fondina fontana fonte forbice forca forchetta foresta forma formula fornace
fortuna forza fossa fotocamera fotocopia frana frangia frase frattura freccia fregata frode fronda fronte frontiera
frusta fucina fuga fune funivia fuoriuscita furbata gabbia galassia galera gamba gamma gara garanzia garza gazzetta
gelosia gemma gengiva gerarchia gestione ghiandola ghigliottina ghirlanda giacca giocata gioia giornata giostra gita
giungla giunta giuria gobba goccia gogna gola gomma gondola gonna gradinata graduatoria grafia grana granata grata
grazia griglia grondaia grotta gruccia guaina guancia guardia guarigione guarnigione guarnizione guerra guerriglia
guglia guida icona idea idiozia imboscata immagine impalcatura impennata imposta impresa impronta inchiesta incognita
incudine indagine indole industria infanzia informativa ingiuria ingiustizia iniziale iniziativa insegna insenatura
insidia interfaccia intervista intesa invettiva iperbole iride isola istantanea istruttoria lacrima lacuna laguna lama
lamentela lamiera lamina lampada lampadina lancetta lancia lanterna lapide lastra lattina laurea lavagna lavata
lavatrice lega legge leggenda legione lente lettera lettiera leva levata libbra linea lingua linguetta lira lista
litania lite liturgia locanda locandina locomotiva lode loggia lotta luce luna lupa lusinga macchia macchina macchinetta
maceria macina madonna mafia magagna magia magistrale maglia maglietta maiuscola malattia malefatta mammella mancia
manciata mandibola mandria manetta mangiata mania manica maniera maniglia mano:mani manopola manovra mansarda mappa
maratona marca marcia marea mareggiata marina marionetta mascella maschera mascherina massa massima matassa materia
matita matrice matricola mattina mattinata mattonella mazza mazzata mazzetta medaglia media mediana medicina melodia
membrana memoria menata mensa mensola mente menzogna meraviglia merce merenda messa messinscena meta metafora meteora
metropolitana mezzanotte mezzora miccia milizia milza mimica mina minaccia minchiata minestra miniera minigonna mira
miriade miscela mischia missiva misura mitraglia mitragliatrice moda modifica mole molecola molestia molla monarchia
moneta montagna montata morale morsa morte moschea mossa mostra motocicletta multa multinazionale mummia muraglia musa
muta narice nascita natica navata nave navetta navicella nazionale nebulosa nevicata nicchia ninfa nomea nomina norma
normativa nota notifica notizia nottata notte novella nube nuca nuotata nuvola occhiaia occhiata ode odissea offensiva
offerta offesa officina oligarchia olimpiade ombra oncia onda ondata opera opinione ora orbita orchestra orda orecchia
orgia origine orma ottava ottica ovaia pacca padella paga pagella pagina pagliacciata pagnotta pala palazzina palestra
paletta palla pallina pallottola palma palpebra palude panca panchina pancia pandemia panoramica pantofola parabola
paranoia parata parcella parentela parete parlata parodia parola parolaccia parrocchia parrucca parte particella partita
partitella passata passeggiata passerella pasticca pastiglia patente patria pattuglia pattumiera paura pausa pecca
pedana pedina pelle pelliccia pellicola pena penale penisola penna pennellata pensilina pentola percentuale percossa
perdita pergamena peripezia perizia perla permuta persona pesca peste pettinatura pezza piaga pianta piantagione
piantina pianura piastra piastrella piattaforma piazza piazzetta piega piena pietra pieve pila pillola pinacoteca pinna
pinta pinza pioggia pipa piramide piscina pista pistola piuma placca plancia planimetria platea poesia poetica polemica
politica polizza polpetta poltrona pompa poppa porcata porcheria porta portata portiera posa posata posta postilla pozza
pozzanghera pratica preda predica preghiera premessa prerogativa presa pressa pretesa prigione primaria primavera
problematica procedura procura prodezza profezia promessa pronuncia propaggine proposta proroga prospettiva proteina
protesta prova provetta provincia provvista prua pugnalata pulce puleggia punta puntata pupilla qualifica quarantena
quarantina querela questione quindicina quinta quota racchetta raccolta radice radura raffica ragione ragnatela
ramanzina rampa rapina rappresaglia rassegna rata ratifica razza recita redine regata reggia regia regione regola
religione reliquia remora rendita replica repubblica resa retata rete retina retromarcia retta rettifica revoca ribalta
ribellione ricaduta ricarica ricerca ricetta ricevuta richiesta ricompensa riforma riga rima rimessa rimonta rimpatriata
rinascita rincorsa ringhiera rinuncia ripercussione ripicca ripresa riprova risacca risaia risalita risata riscoperta
riscossa riserva risorsa risposta rissa ristampa ritirata riunione riuscita riva rivalsa rivendita riviera rivincita
rivista rivolta rocca roccaforte roccia ronda rosa rotaia rotella rotonda rotta rovina rubrica ruga ruota rupe ruspa
sacca saetta saga sagoma sagra sagrestia sala saletta salita salma salsa salvaguardia saracinesca satira sauna sbarra
sberla sbornia scacchiera scaglia scala scalata scaletta scalinata scampagnata scansia scappatoia scaramuccia scarica
scarpa scarpata scatola scatoletta scelta scemenza scena scenata sceneggiata scheda schedina scheggia schermata schiena
schiera scia sciabola sciagura scialuppa sciarpa scintilla scodella scogliera scommessa scomparsa scomunica sconfitta
scopa scopata scoperta scorciatoia scoreggia scoria scorta scorza scossa scottatura scritta scrittura scrivania scuola
scure scusa seccatura sede sedia seduta sega segnaletica sella selva semifinale semina sentinella sepoltura sera serata
serenata serra seta setta settimana sfera sfida sfilata sfuriata siepe sigaretta sigla signoria sillaba simmetria
sinagoga sindrome sinfonia sinistra sirena siringa slitta smentita smorfia soffiata soffitta soglia somma sommossa
sonata sonda sorgente sorpresa sorta sorte sosta sottana sottoveste spada spalla spallata sparata sparatoria spatola
spazzola spesa spezia spia spiaggia spiga spilla spina spinta spirale spola sponda spranga spugna squadra staffa
staffetta stagione stalla stampa stampante stampella stangata statistica statua statuetta stazza stecca stella steppa
stesura stima stirpe stiva stoccata stoffa storia storiella strada stradina strage strategia stregua stretta stringa
striscia strofa stronzata struttura stufa succursale suola superficie:superfici supernova superstrada supplica sveglia
svendita sventola svista svolta tabella tacca taglia tagliola tana tangente tangenziale tanica tappa targa targhetta
tariffa tasca tassa tastiera tattica taverna tavola tavoletta tazza tazzina teca tecnica teglia tegola tela telecamera
telefonata telenovela tematica tempesta tempia tempistica tenaglia tenda tendina tenuta teoria terapia terra terrazza
tessera testa testata tetta tettoia tinta tirata toga tomba tonnellata toppa torcia tornata torre torretta torta tortura
tossina tovaglia traccia trachea trafila tragedia traiettoria trama trappola trasferta tratta trattativa trattoria trave
traversa traversata traversia treccia tregua trentina triade tribuna trincea trivella tromba trovata truffa truppa
tunica turbina tuta tutela ulcera unghia uniforme unione urna uscita utopia vagina valanga valigetta valigia vallata
valle valuta valvola variabile variante vasca vaschetta vedetta veduta veglia vela vena vendemmia vendetta vendita
ventina ventola veranda verifica vernice vertebra verticale vertigine vescica vestaglia veste vetrata vetrina vetta via
vicenda videocamera vigilia vigna vignetta villa vincita viola virgola virgoletta visita vista visuale vita vitamina
vite vittima vittoria vocale voce voglia volata volta voragine zampa zanna zappa zattera zavorra zolla zona zucca zuffa
zuppa

[noun f mass]
acne acqua adrenalina afa algebra allegria allerta amicizia amnesia anarchia anatomia anemia anestesia angoscia anidride
anoressia ansia antipatia apatia argilla aria aristocrazia aritmetica armonia arte artrite asma aspirina astronomia
astuzia atletica audacia autodifesa autonomia autostima avarizia azione baldoria bancarotta battaglia benzina bile birra
bontà borghesia botanica brama bravura brina bronchite burocrazia cacca caccia caffeina calce calma camorra cannabis
carestia carne carta cartapesta casa cautela cena cenere censura cera ceramica chemioterapia chiesa chimica chirurgia
civiltà clientela coca cocaina colla collera colpa compagnia concordia corrente corsa cortesia crescita cronaca crudeltà
cucina cura cute danza democrazia dialettica diarrea didattica difesa difficoltà digestione diplomazia disciplina
discordia droga ebbrezza economia edilizia editoria efficacia elettronica empatia energia epilessia erba eroina estetica
etica euforia eutanasia fama fame famiglia fantasia farina fatica fauna febbre feccia fede fedeltà festa fiducia
filosofia fisica fisioterapia flora foga follia forma fortuna forza foschia frenesia fretta frutta fuffa furbizia furia
gastronomia gavetta gelosia genetica gente geometria gestione ghiaia ghisa ginnastica gioia gioventù giustizia gloria
gomma grafica grammatica grandine grazia grinta guerra guida igiene ignavia immondizia incuria inerzia infanzia
informatica ingiustizia insonnia insulina invidia ipocrisia ira ironia jella lana lava lealtà legna lena leucemia
libertà linfa linguistica lirica lode logica logistica luce lussuria mafia magia malafede malaria malavita malinconia
malizia manna manodopera marijuana matematica materia meccanica medicina memoria merce merda merenda messaggistica
misericordia misura moda modestia monotonia morfina morte mostra movida muffa musica narrativa nascita nausea nebbia
neve nicotina noia nostalgia notte ombra omertà omofobia onestà opinione pace paglia pallacanestro pallanuoto pallavolo
pasqua passione pasta paura pazzia pedagogia pediatria pedofilia pelle pena penombra penuria pesca pietra pietà pigrizia
pioggia pipì pittura plastica plebe poesia politica polizia polmonite polvere porcellana posta povertà pratica premura
presa prigionia prole propaganda prosa prova psiche psichiatria psicoterapia pulizia puzza quaresima quiete rabbia
ragione razza religione resina retorica retta roba robotica roccia ruggine rugiada sabbia saliva salute satira scherma
schiavitù schiuma schizofrenia scrittura scuola segatura selvaggina sera serietà seta sete sfiducia sfiga sfortuna
simpatia sintonia smania solidarietà sosta spesa sporcizia stampa statistica stima stoffa storia strada superbia
supremazia tecnica tela telefonia tenacia teoria terra terracotta terraferma tirannia tosse tregua umiltà urina usura
vecchiaia vendetta verdura vergogna vernice virtù visita vita voglia volontà xenofobia

[noun f invariable]
analisi ansietà antitesi auto barbarie bici biro bontà carie cisti città civiltà contrarietà crisi crudeltà diagnosi
dialisi difficoltà dinamo diocesi disonestà eclissi enfasi estasi età facoltà fedeltà flebo foto genesi gioventù gru
infedeltà info ipnosi ipotesi lavastoviglie lealtà libertà maestà metamorfosi metro metropoli metà moto necropoli
nevrosi nobiltà notorietà oasi omertà onestà paralisi parentesi pietà pipì portaerei potestà povertà prassi precarietà
prof prognosi promo proprietà protesi psicoanalisi psicosi pubertà pupù radio realtà schiavitù sclerosi sdraio serie
serietà servitù simbiosi sintassi sintesi sobrietà società solidarietà specie tesi tivù tribù tubercolosi umiltà varietà
viltà virtù volontà

[noun m invariable]
aldilà alias alibi ananas antivirus apriscatole asciugacapelli aspirapolvere audio auditorium autobus autoscontro babà
baccalà background banner battiscopa bebè bidè bignè bikini blu boa? brindisi bus cacciavite caffè canyon caos capolinea
cargo casinò cavalcavia cavatappi cinema clan cobra colon comò crocevia delta depliant desktop diesel dopoguerra
dormiveglia dì? ebook entroterra est euro falò flashback frigo fuorigioco fuoristrada gala gas gazebo giovedì gorilla
guardaroba incipit jolly karma kiwi koala lager lama? lapis lasciapassare lunedì mantra martedì menu menù mercoledì
meteo mitra no? nord nordest nordovest oblò ovest pancreas panda parabrezza paracadute paraurti passaparola pedalò
perché? porno portabagagli portacenere portachiavi portamonete posacenere promemoria puma purè ragù rally ranch retro
retroscena retroterra rondò rosa? safari salvagente sci scolapasta senzatetto sketch sofà stereo stuzzicadenti sud
sudest sudovest sì? tabù taxi telefilm terminal tiramisù tornaconto tostapane tè vaglia venerdì viavai video viola?
virus zoo

[noun m pl]
affari albori alimentari annali arretrati auguri calzoni complimenti coniugi connotati convenevoli dintorni fasti
genitali inferi latticini lineamenti natali? occhiali pantaloncini pantaloni paraggi posteri preliminari proventi
quattrini salumi soldi sottaceti spiccioli viveri

[noun f pl]
braccia budella centinaia cervella ciglia coccole condoglianze congratulazioni corna dimissioni dita doglie esequie
fattezze feci ferie fondamenta forbici gesta ginocchia grida intemperie interiora labbra lenzuola macerie manette membra
miglia migliaia moine mura mutande mutandine nozze ossa paia pendici redini risa sembianze sopracciglia spoglie
stoviglie tenebre terme uova urla vacanze veci vestigia vettovaglie viscere

[noun m human]
abate aggressore alfiere ammiraglio anacoreta angelo apostolo araldo arbitro arcangelo architetto arcivescovo assessore
babbo bandito baritono barone becchino boia:boia boscaiolo brigadiere brigante buffone califfo campione cancelliere
capitano capo capofamiglia:capifamiglia capogruppo:capigruppo capolista:capilista caporale caposquadra:capisquadra
capostazione:capistazione capostipite cappellano carabiniere cardinale cavaliere celibe censore centurione cherubino
chierichetto chierico chimico colonnello commendatore compare condottiero confessore console conte controllore corsaro
critico demone demonio despota diacono diavolo difensore dio:dei doge dottore duca emiro eremita eroe evasore fabbro
facchino falegname fante farabutto faraone fisico folletto frate fratellastro fratellino fratello furfante
galantuomo:galantuomini gendarme generale genero genio gentiluomo:gentiluomini gerarca gesuita gigante giovanotto
giullare gnomo granduca guru:guru idolo idraulico incisore individuo ingegnere invasore legionario maggiordomo magnate
marchese maresciallo marinaio marito mascalzone maschio mastro meccanico mecenate medico membro messia:messia monaco
monarca monsignore moschettiere mostro mozzo mugnaio muratore nostromo notaio ometto omino oppressore orco padre padrino
paggio papa papà:papà parroco pastore patriarca patrigno perito personaggio pirata podestà:podestà poeta politico
pompiere pontefice portiere possessore precursore predecessore prefetto prelato prete principe professore profeta
questore rabbino re:re revisore sacerdote sagrestano sbirro scapolo sceriffo scudiero secondino sergente sicario signore
soldato soprano sosia:sosia sovrano stregone studente successore sultano supereroe superuomo:superuomini supervisore
taglialegna:taglialegna tecnico tenore terzino tipo tizio uomo:uomini vampiro vassallo vescovo vicario

[noun f human]
amazzone ancella architetta assessora avvocata avvocatessa badessa balia baronessa campionessa casalinga comare comparsa
concubina contessa dama damigella dea deputata diva donna donnina donzella dottoressa duchessa eroina fata femmina
guardia guida ingegnera levatrice madre madrina mamma mammina marchesa massaia matrigna matrona ministra modella
moglie:mogli mogliettina monaca ninfa nuora ostetrica pastora persona poetessa presidentessa principessa professoressa
prostituta puttana recluta regina sacerdotessa sentinella sgualdrina signora signorina sindaca soldatessa sorella
sorellastra sorellina spia strega studentessa suora tata troia valletta vecchietta velina vergine vigilessa vittima
zitella zoccola

[noun m f human]
abitante acquirente acrobata adolescente agente aiutante albanese amante ambulante artefice aspirante assistente
astronauta atleta attaccante autodidatta badante bagnante belga bolognese borghese bracciante brigatista burocrate
calabrese canadese cannibale cantante capo? carnefice chiromante cinese cinquantenne civile cliente collega colpevole
comandante combattente commerciante committente complice componente concorrente conducente coniuge
connazionale conoscente consorte consulente contabile contendente contribuente convivente corrispondente cosmonauta
credente criminale custode debuttante deficiente delinquente demente diciottenne dilettante dipendente dirigente
disabile discendente docente emigrante entusiasta erede esordiente esponente esule europarlamentare ex:ex familiare
fedele fisiatra francese fuoriclasse:fuoriclasse fuorilegge:fuorilegge garante genovese geometra giapponese ginnasta
giovane giudice idiota ignorante imbecille incapace incompetente industriale infedele inglese innocente insegnante
intellettuale interprete ipocrita irlandese latitante liceale luogotenente madrelingua maggiorenne mandante manifestante
manovale martire mendicante mercante migrante milanese militante militare minore minorenne mittente negoziante nipote
nobile nomade odontoiatra olandese omicida omosessuale onorevole orefice ospite palestinese parente parlamentare
partecipante passante patriota paziente pediatra pedone pendolare perdente piemontese pilota portalettere:portalettere
portavoce:portavoce portoghese praticante preside presidente pretendente principiante prof:prof protestante psichiatra
pugile pugliese quarantenne quindicenne rappresentante reduce referente residente responsabile ribelle richiedente
rivale scozzese sedicenne seguace senzatetto:senzatetto simpatizzante soprintendente sovrintendente statunitense
stratega suicida superstite supplente svedese tenente terapeuta teste? testimone tirocinante titolare torinese
tossicodipendente transessuale trentenne ufficiale utente veggente ventenne viandante vice:vice vicepresidente vigile
villeggiante vincente

[noun gendered human]
abbonato accademico accusato addetto adepto adulto affiliato africano alieno alleato allievo alunno amato americano
amico anarchico antenato antiquario antropologo anziano appassionato arabo archeologo argentino aristocratico artigiano
asiatico assassino astrologo astronomo ateo autoctono avversario avvocato bagnino ballerino bambino banchiere barbaro
barbiere barbone bastardo beato beneficiario benzinaio bibliotecario bidello bimbo biografo biologo biondo bisnonno
brasiliano brontolone bruno bugiardo bullo burlone cafone calzolaio cameriere candidato carcerato cardiologo caro
cassiere cattolico chiacchierone chirurgo ciccione cieco cittadino clandestino codardo coetaneo coglione cognato
coinquilino comico commesso commissario compaesano compagno concittadino condannato consigliere contadino conterraneo
coreografo cortigiano cretino cristiano cugino cuoco defunto delegato democratico deportato deputato dermatologo
destinatario detenuto devoto diplomatico diplomato discepolo disoccupato disperso divo domestico dormiglione drammaturgo
drogato ebreo egiziano eletto emigrato eretico erudito esperto estraneo europeo evaso fallito fanciullo fannullone
fantino favorito ferito ferroviere fesso fidanzato figliastro figlio figliolo filosofo fioraio fiorentino forestiero
fornaio fotografo fruttivendolo fuggiasco fuggitivo funzionario furbo gemello geologo giardiniere ginecologo gioielliere
giornalaio greco guardiano guerriero guerrigliero imbroglione immigrato impiegato impresario imputato incaricato
indagato indiano indigeno infermiere innamorato inquilino intermediario inviato invitato iscritto italiano ladro laico
lattaio laureato letterato libraio lombardo macellaio maestro mafioso magazziniere magistrato mago malato mangione
maniaco marmocchio marocchino marziano matematico matto mercenario messaggero messicano meteorologo miliardario
milionario ministro missionario moccioso modello? monello moro morto musulmano muto nano napoletano nativo naufrago
nemico neonato netturbino neurologo nipotino nonno novizio operaio orfano padrone paesano pagano pagliaccio paladino
panettiere parrucchiere partigiano passeggero pasticciere pasticcione patrono pazzo pedofilo pellegrino pensionato
pentito pervertito pescivendolo piccino piccolo pioniere pizzaiolo polacco poliziotto portinaio postino poveraccio
poveretto povero precario pregiudicato prescelto prigioniero primario privato profugo proletario proprietario psicologo
pupillo ragazzino ragazzo ragioniere rapito reo repubblicano ricco ricercato rifugiato rivoluzionario romano romanziere
rumeno russo saggio santo sardo sarto scemo scenografo schiavo scienziato sciocco scolaro sconosciuto secchione
segretario selvaggio servo sfigato sfollato siciliano sindaco socio sociologo sopravvissuto sordo sospettato
sottosegretario spagnolo spazzino sportivo sposo storico straniero stronzo studioso stupido suddito suocero svizzero
tabaccaio tedesco teologo teppistello tesoriere tesoruccio tifoso tiranno toscano tossico turco ubriaco ubriacone
ucraino usciere usuraio vagabondo vecchietto vecchio vedovo veneto veneziano veterano veterinario vicino vigliacco
volontario zingaro zio:zii
