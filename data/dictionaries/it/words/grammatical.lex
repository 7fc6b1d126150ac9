# Italian open-class words that the grammar treats specially. Model-labelled.

[verb copula equates unaccusative]
essere sembrare parere diventare divenire risultare restare rimanere
[verb copula]
stare apparire
[verb becomes]
rendere fare sentire vedere trovare tenere mantenere credere chiamare ritenere considerare lasciare tornare finire nascere
morire vivere venire arrivare cadere uscire andare eleggere nominare definire dichiarare mostrare rivelare dimostrare
[verb perfect]
avere
[verb passive]
essere
[verb progressive]
stare
[verb modal unaccusative]
potere dovere volere
[verb modal]
sapere solere
[verb causative]
fare lasciare vedere sentire guardare ascoltare udire
[verb measures]
pesare misurare costare valere durare distare correre
[verb intr]
costare valere distare bisognare evadere
[verb names]
chiamare nominare eleggere soprannominare battezzare
# Verbs that need their reflexive pronoun.
[verb pronominal]
accanire accorgere addentrare ammalare arrabbiare arrendere astenere avvalere congratulare fidare imbattere impadronire
incazzare inginocchiare lagnare ostinare pentire ribellare suicidare vergognare
[verb impersonal]
bisognare nevicare grandinare diluviare piovigginare
# Verbs without an object whose perfect takes avere as well as essere.
[verb either_aux]
piovere nevicare grandinare diluviare volare squillare atterrare decollare inciampare scivolare appartenere prevalere durare
procedere progredire emigrare rimbalzare slittare germogliare giovare coincidere lievitare naufragare approdare valere
[verb unaccusative]
abbondare approdare campare convivere diluviare sbandare sprofondare ingrassare dimagrire sfrecciare sopravvivere
[verb]
bere dire dare ridare rifare disfare soddisfare udire cuocere sedere tacere spegnere scegliere sciogliere cogliere riempire
compiere compire cucire aprire offrire soffrire godere benedire maledire contraddire disdire predire ridire

[noun f pl]
uova dita braccia labbra ginocchia ossa lenzuola paia miglia mura urla grida ciglia sopracciglia corna membra fondamenta
orecchie risa gesta
[noun time]
giorno notte mattina mattino pomeriggio sera settimana mese anno secolo volta momento attimo istante ora minuto metro chilometro secondo
mezzogiorno mezzanotte estate inverno autunno primavera stagione tempo vita weekend giornata serata nottata mattinata
lunedì martedì mercoledì giovedì venerdì sabato domenica oretta
[noun title]
signore signora signorina don dottore dottoressa professore professoressa prof maestro ingegnere avvocato generale capitano
colonnello sergente tenente comandante maresciallo presidente re regina principe principessa conte contessa duca papa padre
madre frate suora fratello zio zia nonno nonna cugino santo agente ispettore commissario giudice ministro senatore
imperatore mamma papà amico mastro mago fata mister miss lady
[noun m sg title only_title uninflected]
san fra signor dottor professor ingegner capitan monsignor
[noun f sg title only_title uninflected]
suor
[noun sg title abbr uninflected]
sig dott ing avv
[noun m sg shortened uninflected]
mal fil fior
# In the singular, these take a possessive with no article.
[noun kin]
padre madre fratello sorella figlio figlia marito moglie zio zia nonno nonna cugino cugina nipote suocero suocera cognato
cognata genero nuora mamma papà babbo fratellone fratellino sorellina sorellona maestà altezza eccellenza santità
[noun labels]
fiume lago monte vulcano isola mare oceano golfo capo valle deserto porto villa città quartiere via viale corso piazza parco
ponte stazione aeroporto stadio teatro cinema hotel albergo ospedale liceo scuola università istituto museo club banca
giornale rivista radio canale premio coppa torneo pianeta operazione progetto piano marca modello stile tipo colore gusto
numero taglia lettera segno gruppo banda famiglia linea torre palazzo castello provincia regione bar caffè ristorante uragano
effetto metodo caso modalità livello casa squadra pizza formula
# Nouns that qualify another as an adjective would, or head a compound of two nouns.
[noun qualifies]
chiave modello pilota limite fantasma lampo pirata sorpresa record base tipo madre bomba letto spia maschio femmina lupo
ragno spada robot zombie vampiro gigante nano prodigio killer simbolo giocattolo regalo omaggio stampa web video merci
poliziotto palla pagliaccio martello leone jazz rock pop
[noun heads_compound]
pausa sala ufficio punto fine carro vagone centro reparto settore servizio raccolta scuola posto borsa buono conferenza pesce
campo parco angolo zona area emergenza allarme rischio effetto capo tuta
[adj before]
buono bello brutto cattivo grande piccolo vecchio nuovo giovane povero caro dolce maledetto benedetto santo bravo grosso
primo secondo terzo quarto quinto sesto settimo ottavo nono decimo ultimo unico prossimo scorso migliore peggiore maggiore
minore alto basso lungo breve puro semplice vero falso antico strano ottimo pessimo terribile enorme splendido magnifico
famoso certo solito futuro doppio triplo pieno forte felice triste massimo minimo intero numeroso diverso vario lieto beato
[adj before only_before m sg uninflected]
miglior peggior
[adj before only_before sg uninflected]
maggior minor
# Adjectives that serve, unchanged, as adverbs.
[adj adverbial]
veloce lento forte alto basso chiaro duro caro dritto diritto sodo fisso giusto sano pesante leggero sicuro facile strano
grosso stretto largo sporco pulito rapido
# Passing states, which may describe the subject of any verb: corre felice.
[adj state]
felice contento triste solo nudo scalzo stanco ubriaco sobrio tranquillo sereno calmo nervoso allegro libero vivo morto sano
salvo zitto fermo pronto sveglio lento veloce rapido leggero silenzioso furioso ansioso curioso attento sicuro orgoglioso
fiero beato sazio sporco fradicio caldo freddo fresco crudo intero pieno vuoto alto basso dritto puntuale giovane povero
ricco primo secondo terzo ultimo indisturbato minaccioso maestoso placido impetuoso forte comodo muto immobile timido
[adj colour]
rosso verde giallo blu azzurro bianco nero grigio rosa viola marrone
[adj comparative]
migliore peggiore maggiore minore
