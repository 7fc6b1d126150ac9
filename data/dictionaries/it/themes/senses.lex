# Italian words of each theme that have other senses, as `word : lemmas that stand beside it in those senses`. Model-labelled.

[film]
ambra : resina gioiello collana fossile colore pietra
animato : discussione dibattito riunione quartiere serata litigio strada
animazione : villaggio turistico festa bambino oratorio spiaggia piazza compleanno
anime : purgatorio dannato perso gemello morto santo pio
ariel : detersivo pecora cugina zia
avatar : profilo account utente foto chat forum social creare
blob : vernice macchia
bond : prezzo mercato borsa economia economico finanziario fiscale banca debito tassa euro inflazione azienda vendita
bond : bilancio commercio soldo
bova : zio cugino amico vicino reale anatra
canale : acqua irrigazione navigabile fiume venezia suez scolo gondola uditivo diplomatico bonifica veneziano puzzolente
canale : argine barca naviglio chiusa
cartone : scatola latte pizza uovo riciclare pacco imballaggio trasloco vino bidone carta pressato
celebrità : calcio
cenerentola : campionato squadra classifica girone europa economia ultimo torneo
comico : situazione crisi incidente errore bilancio calo caduta
commedia : divino dante canto inferno smettere solito finire bugia
comparsa : sintomo macchia
conduttore : elettrico rame calore filo metallo corrente affitto locatore
conduttrice : affitto locatore contratto immobile sostanza corrente calore fibra
copione : compagno compito verifica banco copiare classe maestra esame
coppola : cappello lana indossare testa siciliano berretto nonno tweed
corrado : zio cugino amico vicino reale anatra
diabolik : fumetto
diva : calcio
divo : calcio
dolly : detersivo pecora cugina zia
doppiaggio : pilota gara giro boa
doppiare : capo boa nave pilota giro corridore sorpasso avversario gara
dramma : familiare guerra
drammatico : situazione crisi incidente errore bilancio calo caduta
eduardo : zio cugino amico vicino reale anatra
elsa : detersivo pecora cugina zia
emittente : banca titolo assegno carta obbligazione società ente certificato
episodio : violenza razzismo febbre isolato bullismo spiacevole cronaca depressivo medico sintomo dolore infezione cura
episodio : ospedale sangue malattia paziente chirurgo muscolo cardiaco cronico
fox : terrier cane
germano : zio cugino amico vicino reale anatra
gladiatore : arena colosseo romano schiavo
gobbo : schiena juventino cardo vecchio notre campanaro curvo camminare
griffin : detersivo pecora cugina zia
guanciale : carbonara amatriciana croccante cuscino rosolare
incasso : negozio forno
inquadrare : problema contratto livello dipendente situazione
inquadratura : problema contratto livello dipendente situazione
interprete : tradurre lingua
lupin : fumetto
montaggio : mobile armadio catena ikea gomma cucina istruzione fabbrica motore auto macchina meccanico ricambio freno
montaggio : ruota bullone vite officina acciaio metallo tubo valvola idraulico casa muro porta finestra tavolo sedia
montaggio : legno parete pavimento bagno tetto divano
montatore : mobile cucina ponteggio infisso operaio caldaia armadio impianto motore auto macchina meccanico ricambio
montatore : freno ruota bullone vite officina acciaio metallo tubo valvola idraulico casa muro porta finestra tavolo
montatore : sedia legno parete pavimento bagno tetto divano
moretti : birra bottiglia bere media bionda baffo lattina fresco
orlando : furioso innamorato ariosto paladino florida
oscar : zio cugino nonno amico vicino collega cane signor
parodia : romanzo poesia giovenale orazio
pellicola : alimentare alluminio avvolgere trasparente frigo avanzo protettivo plastica cucina cucinare mangiare forno
pellicola : sugo pasta pizza fritto ricetta piatto salsa pane formaggio torta cuocere padella olio
personaggio : storico strano
pippo : zio cugino amico nonno vicino cane collega inzaghi
produttore : vino olio auto petrolio cucina cucinare mangiare forno sugo pasta pizza fritto ricetta piatto salsa pane
produttore : formaggio torta cuocere padella latte energia agricolo mobile
proiettare : ombra futuro ansia paura dato slide
proiettore : auto faro luce stadio fendinebbia ufficio slide aula
proiezione : voto elettorale ortogonale geometria dato ombra exit statistica governo politica politico partito elezione
proiezione : urna parlamento senato ministro sindaco coalizione maggioranza opposizione riforma legge premier matematica
proiezione : matematico numero numerico equazione algebra funzione teorema calcolo angolo triangolo frazione
protagonista : partita vicenda campionato dibattito romanzo serata politica assoluto
provino : laboratorio calcestruzzo calcio squadra campione metallo prova juve partita campionato gol rigore stadio
provino : arbitro attaccante portiere tennis gara derby doppietta classifica allenatore inter milan
pubblicità : volantino cassetta giornale cartellone
puntata : roulette poker scommessa minimo euro cavallo casinò rilanciare carta scacchi dado gioco giocare mazzo briscola
puntata : tombola
quiz : patente scuola concorso esame
raffaele : zio cugino amico vicino reale anatra
recensione : ristorante libro albergo
recitare : preghiera rosario poesia salmo articolo legge proverbio avemaria
regia : cabina
regista : centrocampo centrocampista occulto rapina golpe calcio partita squadra campionato gol rigore stadio arbitro
regista : attaccante portiere tennis gara derby doppietta classifica allenatore juve inter milan
saga : nordico vichingo familiare libro islandese romanzo leggenda mito
satira : romanzo poesia giovenale orazio
scena : crimine delitto muto politica pietoso gelosia incidente tribunale giudice processo avvocato reato penale legale
scena : sentenza polizia carcere denuncia imputato ladro
schermo : telefono cellulare computer rotto digitale software informatico internet rete online file server app sito
schermo : mouse tastiera usb solare protettivo
sequel : libro romanzo
serie : matematica matematico numero numerico geometria equazione algebra funzione teorema calcolo angolo triangolo
serie : frazione geometrico calcio campionato retrocedere sfortuna furto errore produzione matricola
set : tennis vincere pallavolo pentola valigia coltello asciugamano perdere
share : azione condividere
show : azione condividere
sordi : muto cieco udito orecchio nascere diventare
spoiler : auto posteriore alettone carbonio aereo ala montare paraurti
spot : faretto luce led soffitto prezzo surf mercato lampada
star : brodo dado sugo calcio rock web hotel cucina
talent : azione condividere
topolino : formaggio trappola gatto cantina dente rosicchiare tana fiat
trailer : camion rimorchio barca auto traino cavallo gancio trasporto
trama : tessuto filo complotto stoffa vestito giacca camicia gonna pantalone scarpa maglia lana cotone cappello borsa
trama : seta ordire oscuro
trasmissione : virus cambio cinghia dati motore auto macchina meccanico ricambio freno ruota bullone vite officina
trasmissione : acciaio metallo tubo valvola idraulico medico sintomo dolore febbre infezione cura ospedale sangue
trasmissione : malattia paziente chirurgo muscolo cardiaco cronico calore segnale ereditario
varietà : pianta frutta specie uva mela scelta colore riso
velina : carta foglio regalo sottile avvolgere pacco fiore colorato
ventura : capitano soldato compagnia settimana
vespa : pungere moto guidare nido
visconti : duca milano signoria castello sforza biscione ducato medioevo

[sports]
allenamento : mentale memoria mente cervello pazienza
allenare : memoria mente cervello pazienza
amichevole : tono saluto gesto consiglio persona accordo constatazione sorriso
ammonire : figlio maestro giudice padre severo alunno prete papa
arbitro : libero destino eleganza controversia lodo vita situazione giudice
attacco : cuore panico aereo hacker guerra esercito soldato militare nemico battaglia arma fucile bomba truppa tribunale
attacco : giudice processo avvocato reato penale legale sentenza polizia carcere denuncia imputato ladro medico sintomo
attacco : dolore febbre infezione cura ospedale sangue malattia paziente chirurgo muscolo cardiaco cronico computer
attacco : digitale software informatico internet rete online file server app sito mouse tastiera telefono cellulare usb
attacco : schermo
avversario : governo politica politico partito elettorale elezione voto urna parlamento senato ministro sindaco
avversario : coalizione maggioranza opposizione riforma legge premier
azzurri : occhio cielo mare fiore calzino pantalone principe lago
barcellona : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare
barcellona : università antico
barella : ambulanza
bici : rubare lucchetto
bicicletta : rubare lucchetto
bob : taglio capello caschetto zio dylan marley frangia parrucchiere
bologna : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università
bologna : antico
bomber : giubbotto indossare pelle nero giacca imbottito nylon cerniera
bronzo : statua età campana riace fusione faccia
cagliari : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università
cagliari : antico
calcio : osso latte vitamina carenza magnesio fucile pistola sedere mulo integratore sangue chimico chimica molecola
calcio : molecolare atomo gas fisica cellula batterico elemento reazione magnetico laboratorio acido prescrivere
calcio : integrare ferro potassio
campione : sangue urina gratuito omaggio analisi statistico tessuto profumo prelevare laboratorio chimico chimica
campione : molecola molecolare atomo gas fisica cellula batterico elemento reazione magnetico acido sondaggio
canestro : vimini frutta pane fiore uovo intrecciare cesto uva
capitano : nave carabiniere esercito guerra soldato militare nemico battaglia arma fucile bomba truppa
cartellino : prezzo timbrare ufficio vestito impiegato etichetta fabbrica furbetto
classifica : musica musicale canzone nota chitarra orchestra concerto suonare cantare disco pianoforte violino coro
classifica : libro vendita ricco
club : sandwich privato libro notturno lettura
competizione : governo politica politico partito elettorale elezione voto urna parlamento senato ministro sindaco
competizione : coalizione maggioranza opposizione riforma legge premier prezzo mercato borsa economia economico
competizione : finanziario fiscale banca debito tassa euro inflazione azienda vendita bilancio commercio soldo
coppa : gelato salume champagne olio reggiseno affettato panino macedonia
correre : rischio voce pericolo tempo ufficio treno riparo sangue lavoro
corsa : autobus taxi prezzo ultimo mercato borsa economia economico finanziario fiscale banca debito tassa euro
corsa : inflazione azienda vendita bilancio commercio soldo treno armamento oro tempo ospedale quirinale
cristiano : fede chiesa
curry : pollo
difesa : avvocato ministro legittimo guerra esercito soldato militare nemico battaglia arma fucile bomba truppa
difesa : tribunale giudice processo reato penale legale sentenza polizia carcere denuncia imputato ladro medico sintomo
difesa : dolore febbre infezione cura ospedale sangue malattia paziente chirurgo muscolo cardiaco cronico computer
difesa : digitale software informatico internet rete online file server app sito mouse tastiera telefono cellulare usb
difesa : schermo
doppietta : fucile cacciatore sparare caccia canna cartuccia cinghiale arma
espulsione : immigrato decreto scuola partito clandestino feto gas diplomatico paese
espulso : scuola immigrato clandestino paese partito
finale : film libro esame romanzo sorpresa lieto prezzo parola consonante
fiorentina : bistecca carne sangue brace chilo ragazza cucina trippa
fioretto : quaresima promessa rinunciare madonna francesco dolce voto
flessione : borsa vendita mercato prezzo verbo consumo lieve pil
gara : appalto bando pubblico comune solidarietà offerta ribasso concorso
girone : inferno dante dannato goloso peccatore infernale virgilio cerchio dantesco
golf : lana maglione cashmere volkswagen auto indossare diesel parcheggiare
granata : esplodere
immersione : frullatore lettura studio
ingaggio : guerra esercito soldato militare nemico battaglia arma fucile bomba truppa regola
lazio : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università
lazio : antico
lecce : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università
lecce : antico
lotta : classe mafia cancro governo politica politico partito elettorale elezione voto urna parlamento senato ministro
lotta : sindaco coalizione maggioranza opposizione riforma legge premier evasione povertà sindacale
maglia : lana ferro cotone catena lavare uncinetto
manchester : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare
manchester : università antico
manubrio : moto scooter
maratona : film serie televisivo elettorale studio lettura netflix mentana
medaglia : valore militare rovescio madonna guerra soldato collo eroe
mischia : carta mazzo colore ingrediente farina acqua vino zucchero
mister : mistero
mondiali : guerra crisi mercato leader conflitto potenza economia borsa
napoli : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università
napoli : antico
nazionale : inno parco governo festa
nuotare : oro denaro debito pesce delfino vestito olio abbondanza
ostacolista : vita laurea carriera
palla : neve vetro pelo piede natale cannone lardo noia raccontare fuoco
pallone : gonfiato aerostatico sonda testa andare mongolfiera elio vetro
palo : luce rapina
panchina : parco giardino sedere legno piazza anziano stazione
parallele : retta linea via vita strada indagine universo convergenza
parare : andare chiesa festa sole discorso luce ombrello
parata : militare carro giugno esercito carnevale sfilata banda soldato
pareggiare : conto bilancio capello siepe terreno frangia barba orlo
pareggio : bilancio conto costituzione spesa entrata debito costo ricavo
parma : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università
parma : antico
partita : iva merce droga doppio treno nave zia mamma lotto carte contabile
pattino : mare spiaggia bagnino remo noleggiare riva freno elicottero
pesi : misura bilancia
pilota : aereo volo episodio
piscina : villa albergo giardino condominio
pista : ballo aereo atterraggio indagine tribunale giudice processo avvocato reato penale legale sentenza polizia
pista : carcere denuncia imputato ladro
podio : orchestra direttore oratore comizio maestro discorso palco bacchetta
portiere : albergo condominio palazzo notte hotel citofono stabile auto
primato : prezzo mercato borsa economia economico finanziario fiscale banca debito tassa euro inflazione azienda vendita
primato : bilancio commercio soldo caldo incasso ascolto pioggia
punizione : mamma castigo divino maestra
punteggio : esame graduatoria
racchetta : zanzara elettrico neve mosca insetto ciaspola uccidere friggere
raddoppio : prezzo mercato borsa economia economico finanziario fiscale banca debito tassa euro inflazione azienda
raddoppio : vendita bilancio commercio soldo binario consonante
record : incasso caldo prezzo mercato borsa economia economico finanziario fiscale banca debito tassa euro inflazione
record : azienda vendita bilancio commercio soldo ascolto pioggia
rigore : morale scientifico logico inverno economico metodo bilancio massimo prezzo mercato borsa economia finanziario
rigore : fiscale banca debito tassa euro inflazione azienda vendita commercio soldo
ring : anello suoneria squillo telefono campanello luce film vienna
roma : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università
roma : antico
salvezza : anima chiesa messa prete santo dio cristo gesù preghiera sacro papa vangelo convento parrocchia religioso
salvezza : frate suora calvario
scalata : prezzo mercato borsa economia economico finanziario fiscale banca debito tassa euro inflazione azienda vendita
scalata : bilancio commercio soldo potere sociale
schiacciata : pane olio focaccia farcito uva mortadella
sconfitta : elezione guerra battaglia esercito sanremo lotteria governo politica politico partito elettorale voto urna
sconfitta : parlamento senato ministro sindaco coalizione maggioranza opposizione riforma legge premier soldato militare
sconfitta : nemico arma fucile bomba truppa concorso
segnare : appunto agenda numero data ora orologio destino vita nome
sorpasso : autostrada divieto vietato camion film
squadra : righello goniometro polizia metallico matematica matematico numero numerico geometria equazione algebra
squadra : funzione teorema calcolo angolo triangolo frazione compasso mobile operaio soccorso governo disegno
squalificare : scuola immigrato clandestino paese partito
stadio : tumore avanzato malattia larvale terminale razzo iniziale evoluzione
staffetta : partigiano governo generazionale resistenza messaggio premier polizia scorta
tappa : viaggio vita
tattica : guerra esercito soldato militare nemico battaglia arma fucile bomba truppa governo politica politico partito
tattica : elettorale elezione voto urna parlamento senato ministro sindaco coalizione maggioranza opposizione riforma
tattica : legge premier
tifo : malattia vaccino epidemia febbre colera contagio addominale batterio medico sintomo dolore infezione cura
tifo : ospedale sangue paziente chirurgo muscolo cardiaco cronico
titolare : azienda negozio conto bar ditta cattedra carta
tomba : cimitero
torino : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università
torino : antico
toro : corna segno mucca
traguardo : vita laurea carriera importante età anniversario professionale obiettivo
trasferta : lavoro rimborso indennità ufficio azienda collega spesa dipendente
traversa : via strada destra sinistra primo letto girare abitare
tribuna : politico elettorale
tricolore : bandiera freccia
trionfo : governo politica politico partito elettorale elezione voto urna parlamento senato ministro sindaco coalizione
trionfo : maggioranza opposizione riforma legge premier guerra esercito soldato militare nemico battaglia arma fucile
trionfo : bomba truppa lotteria sanremo concorso
trofeo : caccia guerra cervo corna bottino testa parete cacciatore
tuffo : cuore passato ricordo storia memoria infanzia nostalgia emozione
vela : cera
verona : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università
verona : antico
vincitore : elezione guerra battaglia esercito sanremo lotteria governo politica politico partito elettorale voto urna
vincitore : parlamento senato ministro sindaco coalizione maggioranza opposizione riforma legge premier soldato militare
vincitore : nemico arma fucile bomba truppa concorso
vittoria : elezione guerra battaglia esercito sanremo lotteria governo politica politico partito elettorale voto urna
vittoria : parlamento senato ministro sindaco coalizione maggioranza opposizione riforma legge premier soldato militare
vittoria : nemico arma fucile bomba truppa concorso

[food]
affamato : gloria successo potere vittoria
agnello : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
alimentare : elettrico corrente tensione cavo circuito batteria presa lampadina impianto volt odio speranza dubbio
alimentare : sospetto polemica fuoco paura divorzio
alimento : elettrico corrente tensione cavo circuito batteria presa lampadina impianto volt odio speranza dubbio
alimento : sospetto polemica fuoco paura divorzio
anatra : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
assaporare : vittoria momento libertà vendetta panorama film
banana : repubblica ciuffo spinotto
bar : pressione pneumatico caldaia atmosfera manometro gomma mitzvah compressore
bere : bugia storia balla frottola benzina motore spugna cervello
bicchiere : tempesta
birra : correre andare moto macchina partire sfrecciare veloce
bollire : rabbia sangue
bollito : allenatore giocatore politico vecchio campione stanco finito pugile
bottiglia : collo messaggio molotov verde
brodo : primordiale giuggiola andare allungare discorso coltura batterio vita
burro : mano cacao
cameriera : albergo piano
cameriere : albergo piano
cantina : umido buio scatolone topo allagato
cappuccino : frate convento saio padre monaco francescano ordine chiesa
carne : ossa viva debole peccato resurrezione unghia cannone piacere
carota : bastone capello
castagna : legno mobile tavolo albero
ciambella : salvataggio mare piscina gonfiabile nuotare bagnino gonfiare bambino
ciliegia : legno mobile tavolo albero
cinghiale : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
cipolla : orologio vestire alluce
cocco : mamma maestra nonna papà professore bello preferito batterio
cocktail : farmaco droga letale abito micidiale vestito emozione
condire : discorso racconto errore bugia citazione
coniglio : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
contorno : occhio labbro figura disegno matita linea sfocato viso
cornetto : portafortuna corallo rosso napoletano acustico sfortuna ciondolo amuleto
cotta : innamorato amore ragazzo adolescente tredici quindici pavimento piastrella mattone stanco prendere sonno
cotto : innamorato pavimento piastrella stanco sole ragazza perso mattone amore ragazzo adolescente tredici quindici
cotto : prendere sonno
crema : viso solare mano pelle idratante corpo antirughe barba scarpa società
cucchiaio : rigore totti pallonetto
cucina : mobile componibile ikea piastrella arredare imbiancare pavimento lampadario
delizioso : persona vestito ragazza gentilezza
dieta : imperiale worms
digerire : sconfitta offesa notizia critica matematica affronto torto collega
dispensa : università studiare
divorare : libro romanzo fiamma incendio chilometro invidia rimorso pagina
espresso : treno desiderio parere corriere settimanale opinione voto giornale
fagiolo : capitare cadere
fame : successo gloria potere vittoria giustizia sapere gol notorietà
farcire : discorso racconto errore bugia citazione
farfalle : scrivere volare blu stomaco astuccio
farina : sacco
fetta : mercato elettorato popolazione guadagno pubblico
fico : ragazzo vestito tipo troppo macchina film attore presidente moto
filetto : vite bullone dado cavallo morso lingua tubo gioco
finocchio : insulto
forchetta : prezzo sondaggio valore
forno : crematorio fonderia ceramica stanza macchina acciaio altoforno vetro
frittata : rigirare rivoltare danno
fritto : aria cervello scheda computer rovinato scoperto guaio
frizzante : aria carattere
frutta : investimento denaro capitale interesse affare rendere milione governo
fungo : atomico pelle unghia piede micosi infezione nucleare piscina
gelato : mano vento piede lago
grana : soldo piantare problema foto fine sganciare grosso legale carta
granchio : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
grano : campo rosario sabbia
griglia : partenza valutazione
gustare : vittoria momento libertà vendetta panorama film
impastare : cemento calce malta argilla
impasto : cemento calce malta argilla
ingrediente : successo
kiwi : uccello zelanda becco ala volare nido notturno piuma
lampone : colore tinta vernice tonalità chiaro scuro parete vestito maglia
latte : detergente solare dente vernice pelle corpo denti tinta
limone : bacio discoteca
macchiato : camicia vestito tovaglia sangue inchiostro reputazione
macedonia : idea concetto confusione
maiale : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
mandarino : cinese lingua parlare studiare imparare funzionario impero pechino
mangiare : pedina foglia parola unghia mano alfiere polvere soldo fegato ruggine regina
mango : cantante canzone angelina vestito negozio sanremo giacca album
margherita : fiore prato petalo
masticare : inglese tedesco latino amaro lingua francese parola informatica
mela : adamo apple newton discordia grande
menta : bugia
menù : tendina impostazione schermo cliccare principale app opzione finestra
miele : luna parola capello occhio colore voce viaggio nozze
minestra : idea concetto confusione
minestrone : idea concetto confusione
nocciola : occhio colore capello giacca tinta sguardo iride borsa
noce : legno mobile tavolo armadio massello albero piede parquet
olio : motore tela dipinto freno solare massaggio cambio gomito lampada auto macchina meccanico ricambio ruota bullone
olio : vite officina acciaio metallo tubo valvola idraulico quadro
pane : denti guadagnare
panna : colore tinta vernice tonalità chiaro scuro parete vestito maglia
pasta : dentifricio abrasivo termico modellare legno uomo stessa vetro artigiano levigare colla stucco vernice lucidare
pasta : ceramica falegname dentifricia carta
patata : bollente naso questione problema sacco spirito passare governo
penne : scrivere volare blu stomaco astuccio biro inchiostro uccello
pepe : zio signor calciatore ragazza carattere vita mujica
pera : eroina droga cadere farsi siringa ragionamento tossico
pesca : canna barca rete amo subacqueo beneficenza mosca lago fiume
pesce : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
piatto : elettroencefalogramma terreno batteria pancia schermo encefalogramma piede tono calma bilancia
piccante : storia foto dettaglio battuta barzelletta scena video domanda
pisello : principessa
pistacchio : colore tinta vernice tonalità chiaro scuro parete vestito maglia
pizza : film noia lezione pellicola riunione barba faccia schiaffo
pollo : spennare ingenuo truffare poker fregare fesso pollaio razzolare
polpetta : avvelenato nemico ridurre cane politico trappola minaccia
polpettone : film romanzo libro
polpo : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
ricetta : medico farmacia dottore farmaco elettronico prescrivere antibiotico ticket sintomo dolore febbre infezione
ricetta : cura ospedale sangue malattia paziente chirurgo muscolo cardiaco cronico economico
riso : amaro pianto sorriso risata ridere gusto stolto ironico isterico beffardo labbro
salame : addormentato imbranato legato stupido scemo fermo impalato tonto
salato : conto prezzo multa bolletta mare lago lacrima pagare
sale : scala prezzo febbre treno autobus temperatura giochi cinema attesa borsa fumo ascensore zucca
salmone : colore tinta vernice tonalità chiaro scuro parete vestito maglia
salsa : ballare ballo bachata merengue cubano corso lezione musica
sapore : vittoria mare
sciroppo : tosse
senape : colore tinta vernice tonalità chiaro scuro parete vestito maglia
sete : vendetta potere giustizia sapere sangue gloria conoscenza denaro
spezia : porto liguria provincia golfo città treno arsenale calcio
squisito : persona vestito ragazza gentilezza
succo : discorso gastrico storia questione faccenda problema libro ragionamento
tacchino : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
tartufo : cane naso umido muso molière ipocrita fiuto nero
tazza : water cesso bagno
torta : grafico diagramma spartire potere mercato appalto quota percentuale
ubriaco : amore gioia potere felicità
uovo : pelo colombo covare
vaniglia : colore tinta vernice tonalità chiaro scuro parete vestito maglia
zucca : vuoto testa halloween
zucchero : cantante concerto canzone
zuppa : pioggia maglia fradicio bagnato sudore camicia solito acqua

[music]
accordare : permesso fiducia prestito sconto aggettivo verbo grazia proroga
acuto : dolore angolo medico sintomo febbre infezione cura ospedale sangue malattia paziente chirurgo muscolo cardiaco
acuto : cronico matematica matematico numero numerico geometria equazione algebra funzione teorema calcolo triangolo
acuto : frazione ingegno osservatore accento
album : foto figurina disegno famiglia ricordo francobollo nozze panini fotografico
armonia : famiglia coppia pace colore natura vivere interiore forma oscillatore moto
armonico : famiglia colore coppia natura oscillatore moto
ballare : dente tavolo sedia nave aereo topo cifra vestito milione
ballerina : scarpa tacco vernice indossare uccello sedia nero comodo
banda : ladro rapinatore larga criminale magnetico magliana internet bassotto tribunale giudice processo avvocato reato
banda : penale legale sentenza polizia carcere denuncia imputato largo
batteria : scarico carica telefono auto cellulare pentola caricare ricaricare litio elettrico corrente tensione cavo
batteria : circuito presa lampadina impianto volt computer digitale software informatico internet rete online file
batteria : server app sito mouse tastiera usb schermo gallina
biagio : zia cugina amico vicino gas palloncino pittore quadro pirata
bis : lasagna pasta torta governo articolo mandato porzione dolce
brano : libro lettura antologia vangelo tradurre romanzo testo carne
cantare : gallo uccello vittoria grillo cicala carta pentito polizia usignolo
canto : dante inferno paradiso gallo cigno altro uccello purgatorio
cassetta : frutta posta attrezzo sicurezza legno lettera mela
comporre : numero telefono puzzle frase squadra mosaico salma lite mazzo
concerto : agire ministro decidere lavorare intesa autorità governo azione
conservatorio : politico
coro : protesta critica stadio insulto polemica fischio razzista abside
cover : cellulare telefono iphone silicone custodia tablet rivista trasparente
cuffie : piscina doccia nuoto lana neonato silicone testa cuoco
daniele : zia cugina amico vicino gas palloncino pittore quadro pirata
disco : volante rigido orario freno lancio vertebra ernia verde hockey computer digitale software informatico internet
disco : rete online file server app sito mouse tastiera telefono cellulare usb schermo
duo : attaccante comico base ladro basket
elio : zia cugina amico vicino gas palloncino pittore quadro pirata
elisa : zia cugina amico vicino gas palloncino pittore quadro pirata
emma : zia cugina amico vicino gas palloncino pittore quadro pirata
eros : zia cugina amico vicino gas palloncino pittore quadro pirata
fagotto : vestito straccio spalla partire vagabondo roba bastone
festival : cinema film
fiorella : zia cugina amico vicino gas palloncino pittore quadro pirata
giorgia : meloni premier governo
house : dottor
inno : vita
intonato : cravatta colore camicia scarpa vestito borsa tenda giacca
la_scala : mobile
live : partita
madame : bovary curie tussauds
madonna : pregare santo chiesa
mina : matita antiuomo esplodere vagante bomba campo terreno grafite
mix : cucina cucinare mangiare forno sugo pasta pizza fritto ricetta piatto salsa pane formaggio torta cuocere padella
mix : olio spezia
mixare : cucina cucinare mangiare forno sugo pasta pizza fritto ricetta piatto salsa pane formaggio torta cuocere
mixare : padella olio spezia
mixer : frullare cucina immersione impasto verdura lama tritare zuppa
morgan : zia cugina amico vicino gas palloncino pittore quadro pirata
nirvana : buddha buddismo meditazione raggiungere karma monaco illuminazione anima
nomadi : popolo deserto campo tribù pastore tenda digitale tuareg
opera : arte pubblico buono casa muro porta finestra mobile tavolo sedia legno parete pavimento bagno armadio tetto
opera : divano pio bene mano carità
organo : trapianto donare medico sintomo dolore febbre infezione cura ospedale sangue malattia paziente chirurgo muscolo
organo : cardiaco cronico governo politica politico partito elettorale elezione voto urna parlamento senato ministro
organo : sindaco coalizione maggioranza opposizione riforma legge premier
ottava : giornata meraviglia posizione volta fila edizione settimana classifica
palco : cervo corna comizio teatro oratore legno impalcatura alce
piffero : accidente niente capire importare valere cavolo secco fregare
pop : corn arte art finestra cultura icona warhol
preludio : guerra crisi disastro
quartetto : attaccante comico base ladro basket
queen : elisabetta regina drag letto size mary nave scacchi
quintetto : attaccante comico base ladro basket
radio : osso ulna frattura polso elemento curie radioattivo polizia taxi
repertorio : scusa immagine notaio insulto
requiem : messa defunto funerale preghiera eterno morto prete riposo
rettore : università
rima : poesia baciato dante
ritmo : cardiaco lavoro vita gara sonno produzione crescita frenetico ufficio azienda contratto stipendio riunione
ritmo : progetto carriera impiegato pratica cliente
salmo : bibbia messa davide preghiera responsoriale chiesa recitare gloria
salsa : pomodoro piccante
scaletta : aereo salire barca piscina legno tema
solista : attaccante dribbling
spagna : viaggio madrid vacanza pan barcellona re
stecca : sigaretta biliardo ombrello dito cioccolato legno vaniglia gesso
stereo : tipo
stonare : colore cravatta quadro mobile vestito arredamento tenda scarpa
strumento : misura lavoro prezzo mercato borsa economia economico finanziario fiscale banca debito tassa euro inflazione
strumento : azienda vendita bilancio commercio soldo chirurgico tortura potere
suonare : campanello sveglia clacson citofono allarme telefono strano falso sirena campanella porta
suono : velocità barriera
swing : golf mazza trading stato elettore voto colpo buca
tamburo : freno pistola lavatrice revolver battente cupola stampante orologio
tastiera : computer mouse digitare digitale software informatico internet rete online file server app sito telefono
tastiera : cellulare usb schermo
tenore : vita alto alcolico lettera discorso grasso reddito zucchero
timbro : posta documento ufficio lavoro azienda contratto stipendio riunione progetto carriera impiegato pratica cliente
timbro : postale passaporto inchiostro
tiziano : zia cugina amico vicino gas palloncino pittore quadro pirata
tonalità : colore blu verde rosso pelle tinta chiaro scuro
tour : france guidato bus operator città ciclismo turistico isola
traviata : ragazza gioventù compagnia vizio anima cattivo corrotto giovane
trio : attaccante comico base ladro basket
tromba : aria scala marina ascensore eustachio acqua vento tornado marino
trombone : politico vecchio professore pallone retorico barone fucile narciso
tuba : cappello cilindro falloppio utero frac ovaio colomba piccione
vasco : gama navigatore esploratore portoghese india zio nonno rotta
virtuosismo : attaccante dribbling
vocale : messaggio consonante
zucchero : caffè filato canna cucchiaino dolce

[travel]
alloggiare : popolare vano batteria
alloggio : popolare vano batteria
atlante : anatomia vertebra
avventura : amore notte film galante extraconiugale libro
bagaglio : culturale esperienza conoscenza tecnico genetico emotivo competenza ricordo
biglietto : auguri cinema lotteria visita concerto stadio teatro banconota
binario : codice sistema numero file genere cifra calcolo logica
bologna : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
bordo : tavolo piscina foglio campo pizza
bussola : perdere morale politica porta ingresso chiave cricchetto partito
cabina : elettorale telefonico armadio doccia
cartolina : precetto leva militare rosa elettorale chiamata esercito avviso
cattedrale : deserto
chianti : bere bicchiere
cicerone : oratore latino catilina versione senato orazione console romano
coincidenza : strano caso pura fortuito destino incredibile curioso semplice
confine : limite scienza ricerca giardino lecito
controllore : gestione logico programmabile conto processo qualità revisore circuito
decollare : progetto economia carriera vendita affare impresa startup attività prezzo mercato borsa economico
decollare : finanziario fiscale banca debito tassa euro inflazione azienda bilancio commercio soldo
decollo : prezzo mercato borsa economia economico finanziario fiscale banca debito tassa euro inflazione azienda vendita
decollo : bilancio commercio soldo progetto carriera
destinazione : uso fondo cartella file risorsa immobile somma urbanistico
deviazione : setto standard tiro
escursione : termico temperatura pedale notte giorno valvola grado articolare
esplorare : possibilità ipotesi file opzione tema mente cartella idea
fermata : produzione
finestrino : rotto auto
frontiera : scienza nuovo ricerca medicina tecnologia sapere genetica ultima giardino lecito
fuso : formaggio burro motore cioccolato cervello metallo
gate : computer
genova : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
imbarcare : acqua gol legno
iran : guerra attaccare invadere bombardare sanzione
isola : famoso pedonale cucina ecologico
israele : guerra attaccare invadere bombardare sanzione
italia : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
lazio : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
lecce : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
mappa : concettuale mentale genetico catastale cromosoma sito studiare schema
mare : guaio mosso inquinato livello frutto problema cosa parola domanda messaggio critica insulto polemica protesta
mare : bugia errore applauso complimento notizia gente richiesta
meta : rugby zuckerberg facebook placcare mischia ovale segnare touchdown trasformare
milano : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
montagna : soldo compito debito problema guaio cosa parola domanda messaggio critica insulto polemica protesta bugia
montagna : errore applauso complimento notizia gente richiesta panno
monumento : deserto
museo : deserto
napoli : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
navigatore : rally internet web pilota utente browser copilota rete
palermo : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
panorama : politico rivista musicale culturale economico settimanale editoriale letterario governo politica partito
panorama : elettorale elezione voto urna parlamento senato ministro sindaco coalizione maggioranza opposizione riforma
panorama : legge premier
parma : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
partenza : gara griglia falso blocco pilota corsa punto semaforo
partire : motore colpo embolo zero presupposto applauso idea lavatrice denuncia elettrico corrente tensione cavo
partire : circuito batteria presa lampadina impianto volt
pellegrino : falco acqua idea
pilota : formula ferrari
porto : armi pizza regalo vino pazienza occhiale cane fortuna franco
prenotare : visita esame medico tavolo dentista
prenotazione : visita esame medico tavolo dentista
rientro : scuola
ritorno : partita girone fiamma economico immagine
roma : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
russia : guerra attaccare invadere bombardare sanzione
sbarcare : lunario borsa
scalo : merci capello tasse gerarchia montagna marcia parete vetta
soggiorno : divano cucina mobile arredare tappeto lampada permesso parete
sosta : divieto campionato
spedizione : pacco gratuito corriere costo ordine punitivo amazon posta
stazione : radio spaziale carabiniere meteo eretta crucis servizio emittente polizia eretto
straniero : lingua
suite : musicale bach software office orchestra violoncello programma danza
tappa : giro ciclista bottiglia ciclismo crescita vita buco
tenda : finestra doccia salotto sole lavare
terminal : linux comando computer finestra server digitare script shell
torino : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
transito : intestinale
traversata : romanzo libro vita crisi
treno : gomma pneumatico vita perdere occasione pugno posteriore onda
ucraina : guerra attaccare invadere bombardare sanzione
verona : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
viaggio : mentale acido droga ultimo interiore allucinogeno fantasia onirico tempo
visitare : medico paziente dottore malato sito pediatra pagina veterinario
visitatore : sito pagina blog ospedale alieno carcere unico online
volare : uccello tempo schiaffo insulto farfalla prezzo mosca foglia piatto borsa fantasia parola
volo : uccello rondine farfalla capire aquila tiro prendere fantasia uovo mosca pindarico palla
zaino : scuola libro quaderno astuccio alunno diario merenda classe

[animals]
acquario : zodiaco segno ascendente oroscopo era febbraio nato luna
agnello : arrosto forno fritto griglia grigliato sugo ricetta scatoletta affumicato spaghetto tonnato patata cotoletta
agnello : impanato
allevare : figlio bambino
anatra : arrosto forno fritto griglia grigliato sugo ricetta scatoletta affumicato spaghetto tonnato patata cotoletta
anatra : impanato
animale : politico sociale palcoscenico marito rozzo istinto notturno uomo
ape : piaggio car aperitivo motocarro guidare furgone cassone tre
aquila : abruzzo terremoto città provincia genio lazio vista capoluogo
ariete : zodiaco segno ascendente oroscopo portone sfondare assedio attaccante zodiacale costellazione
asino : scuola alunno matematica ignorante maestra bocciare studente esame compito classe lezione voto interrogazione
asino : università laurea
avvoltoio : collega suocera capo finanza politico banchiere usuraio avvocato società cognata
baccalà : arrosto forno fritto griglia grigliato sugo ricetta scatoletta affumicato spaghetto tonnato patata cotoletta
baccalà : impanato
baco : software programma millennio
becco : quattrino bunsen caffettiera teiera chiudere mettere multa cornuto
bestia : nera andare lavoro fatica rabbia bella brutto uomo
bestiale : caldo freddo fame fatica
boa : mare giro piume regata ormeggio galleggiante barca
boxer : mutanda cotone slip indossare intimo elastico motore uomo
branco : bullo ragazzo violenza stupro idiota teppista aggressione ladro cretino imbecille incapace scemo deficiente
branco : ignorante
branzino : arrosto forno fritto griglia grigliato sugo ricetta scatoletta affumicato spaghetto tonnato patata cotoletta
branzino : impanato
bufala : notizia mozzarella web falso social smentire internet giornale
caccia : tesoro aereo strega uomo bombardiere voto evasore
cacciare : casa scuola allenatore soldo urlo guaio
calamaro : arrosto forno fritto griglia grigliato sugo ricetta scatoletta affumicato spaghetto tonnato patata cotoletta
calamaro : impanato
cane : pistola freddo attore fucile vita tempo male lavoro solo
capra : scuola esame compito classe lezione voto studente interrogazione maestra università laurea ignorante
cavallo : pantalone scacchi troia dondolo jeans vapore
cavia : umano
chiocciola : scala email indirizzo simbolo tastiera mail digitare punto
cimice : spia microfono intercettare ufficio nascondere telefono procura piazzare
civetta : auto polizia lista prezzo ragazza notizia prodotto
colomba : pasqua mandorla candito dolce fetta bauli glassa lievito pasquale
coniglio : cacciatora arrosto vigliacco fifone oliva forno umido codardo fritto griglia grigliato sugo ricetta
coniglio : scatoletta affumicato spaghetto tonnato patata cotoletta impanato
corna : marito moglie tradire mettere scongiuro
covare : rancore odio vendetta influenza rabbia
cozza : arrosto forno fritto griglia grigliato sugo ricetta scatoletta affumicato spaghetto tonnato patata cotoletta
cozza : impanato
cucciolo : amore
delfino : erede successore nuoto stile francia leader partito vasca
esemplare : condanna comportamento libro copia pena condotta
falco : politica governo bce partito rigore guerra cantante occhio
farfalla : nuoto pasta stomaco cravatta valvola effetto stile
gabbia : toracico matto salariale faraday
gatto : neve nove quattro selvaggio coda battipista stivali cingolo code stivale
giraffa : microfono studio fonico asta televisione set gru motore
gorilla : guardia scorta buttafuori boss corpo discoteca vip armato
graffiare : auto disco vetro carrozzeria
granchio : prendere errore abbaglio polpa linguine sbaglio clamoroso surimi
grillo : beppe comico movimento testa blog marchese stelle politico
gru : cantiere edile sollevare operaio
gufo : tifoso sfortuna portare iella gufare partita rosicone renzi
guscio : noce
iena : programma inviato servizio suocera capo perfido televisione mediaset collega finanza politico banchiere usuraio
iena : avvocato società cognata
lama : coltello affilato rasoio dalai spada tagliare acciaio forbice
leccare : gelato francobollo
leone : zodiaco segno ascendente oroscopo papa sergio tastiera oro venezia zodiacale costellazione
lince : digitale occhio blindato vista
lucciola : lanterna
lumaca : lento connessione traffico passo internet pasta sugo autista
lupo : bocca crepi mare fame tempo alberto solitario marinaio
maiale : arrosto braciola lonza costina marito sporcaccione filetto forno fritto griglia grigliato sugo ricetta
maiale : scatoletta affumicato spaghetto tonnato patata cotoletta impanato pervertito maniaco schifoso uomo capo
merlo : castello torre mura guelfo ghibellino ingenuo fortezza muraglia
mordere : mela panino labbro fame
morso : mela panino labbro fame
muso : lungo auto aereo tenere duro broncio treno
nido : asilo iscrizione retta amore bambino educatrice mitragliatrice comunale
oca : gioco pelle giulivo passo ragazza piumino fegato
orata : arrosto forno fritto griglia grigliato sugo ricetta scatoletta affumicato spaghetto tonnato patata cotoletta
orata : impanato
orso : borsa berlino oro carattere scontroso mercato marito ribasso
panda : fiat auto parcheggiare guidare usato benzina motore metano
papera : portiere errore conduttore gaffe diretta clamoroso attore gomma
pappagallo : pinza ospedale idraulico
parassita : collega suocera capo finanza politico banchiere usuraio avvocato società cognata
pavone : rita cantante vanitoso blu colore canzone verde tinta
pecora : nero famiglia
pelliccia : indossare elegante
persiano : tappeto golfo impero
pescare : carta jolly numero biglietto
pesce : aprile fritto zuppa forno ristorante grigliata lesso spina zodiaco segno oroscopo ascendente zodiacale
pesce : costellazione
pinna : sub maschera boccaglio nuotatore gomma fucile occhiali surf
pollo : arrosto petto patata curry fritto brodo spiedo insalata forno griglia grigliato sugo ricetta scatoletta
pollo : affumicato spaghetto tonnato cotoletta impanato
polpo : arrosto forno fritto griglia grigliato sugo ricetta scatoletta affumicato spaghetto tonnato patata cotoletta
polpo : impanato
porco : giuda mondo miseria marito vecchio schifoso maniaco pervertito uomo capo
preda : panico ansia rabbia
pulce : orecchio mercato mercatino messi dubbio usato sospetto
puma : scarpa tuta maglia
pungere : ago freddo
ragno : uomo buco cavare portiere nero rete elastico gancio
rana : nuoto stile metri giovanni tortellino vasca dorso finale
razza : idiota umano ariano imbecille stupido
riccio : capello ricciolo castagna biondo ragazzo moro pettinare chioma
ronzare : orecchio motore frigo idea
ronzio : orecchio motore frigo idea
rospo : ingoiare sputare brutto coda segreto gola amaro verità
ruggire : motore
salmone : arrosto forno fritto griglia grigliato sugo ricetta scatoletta affumicato spaghetto tonnato patata cotoletta
salmone : impanato
sanguisuga : collega suocera capo finanza politico banchiere usuraio avvocato società cognata
sciacallo : terremoto ladro politico rubare tragedia giornalista maceria speculare collega suocera capo finanza
sciacallo : banchiere usuraio avvocato società cognata
scorpione : zodiaco segno ascendente oroscopo abarth novembre nato colpo zodiacale costellazione
scuderia : ferrari formula pilota mclaren box motore quirinale team
sella : bici moto
serpente : parente traditore collega monetario cintura borsa pelle viscido suocera capo finanza politico banchiere
serpente : usuraio avvocato società cognata
somaro : scuola alunno matematica ignorante maestra bocciare studente voto esame compito classe lezione interrogazione
somaro : università laurea
squalo : finanza affare banchiere avvocato nibali manager film speculatore collega suocera capo politico usuraio società
squalo : cognata
strisciare : carta bancomat badge
tacchino : fesa ripieno arrosto petto affettato ringraziamento panino forno fritto griglia grigliato sugo ricetta
tacchino : scatoletta affumicato spaghetto tonnato patata cotoletta impanato
talpa : spia polizia infiltrato scavo metropolitana procura cieco informatore tribunale giudice processo avvocato reato
talpa : penale legale sentenza carcere denuncia imputato ladro
tarlo : dubbio gelosia
tartaruga : addominale palestra occhiali ninja montatura pettine muscolo pancia
tonno : arrosto forno fritto griglia grigliato sugo ricetta scatoletta affumicato spaghetto tonnato patata cotoletta
tonno : impanato
topo : biblioteca appartamento albergo ladro grigio colore auto fogna computer digitale software informatico internet
topo : rete online file server app sito mouse tastiera telefono cellulare usb schermo ricambio
toro : torino zodiaco segno ascendente oroscopo derby granata borsa zodiacale costellazione calcio partita squadra
toro : campionato gol rigore stadio arbitro attaccante portiere tennis gara doppietta classifica allenatore juve inter
toro : milan
verme : traditore schifoso vile nudo marito solitario sentirsi lurido collega suocera capo finanza politico banchiere
verme : usuraio avvocato società cognata
vespa : piaggio bruno motorino scooter guidare casco porta vitino moto
vipera : suocera lingua collega cognata pettegolo perfido moglie donna capo finanza politico banchiere usuraio avvocato
vipera : società
vitello : arrosto forno fritto griglia grigliato sugo ricetta scatoletta affumicato spaghetto tonnato patata cotoletta
vitello : impanato
volpe : avvocato astuto politico deserto rommel affarista collega suocera capo finanza banchiere usuraio società cognata
vongola : arrosto forno fritto griglia grigliato sugo ricetta scatoletta affumicato spaghetto tonnato patata cotoletta
vongola : impanato
zampa : pantalone jeans ruga tavolo sedia occhio
zecca : stato moneta nuovo coniare conio poligrafico banconota euro

[love]
abbordare : nave pirata curva problema argomento vascello corsaro tema
abbracciare : fede causa religione carriera idea teoria periodo professione
accarezzare : idea sogno gatto cane progetto pallone ipotesi pelo
adorare : pizza gelato dio idolo cioccolato musica viaggiare magi calcio pasta sport matematica
affascinante : storia città teoria
affetto : malattia diabete salame pane cipolla sindrome tumore prosciutto morbo
altare : messa prete patria
amante : musica calcio natura cucina arte lettura vino sport animale libro cinema
amare : pizza calcio musica viaggiare leggere cioccolato sport mandorla medicina lacrima natura gelato pasta matematica
amore : patria arte studio scienza verità cielo proprio precisione
anello : catena saturno stadio raccordo ginnastica cipolla
anniversario : morte strage liberazione repubblica fondazione guerra azienda nascita
appuntamento : dentista medico parrucchiere ufficio lavoro banca notaio prenotare commercialista
attrarre : magnetico turistico gravitazionale calamita investimento parco capitale
attrazione : turistico gravitazionale magnetico parco circo terrestre giostra principale calamita investimento capitale
attrazione : atomico molecolare elettrico luna
bacino : idrico frattura fiume utenza osso mediterraneo carenaggio anca
bacio : perugina gelato cioccolatino dama giuda accademico gusto nocciola
bouquet : vino aroma profumo canale sky fruttato olfatto pacchetto
compagna : banco classe squadra partito scuola esame compito lezione voto studente interrogazione maestra università
compagna : laurea cella
compagno : banco classe squadra partito scuola esame compito lezione voto studente interrogazione maestra università
compagno : laurea cella
confetto : medicinale
conquista : impero territorio medaglia vetta gallia guerra esercito soldato militare nemico battaglia arma fucile bomba
conquista : truppa calcio partita squadra campionato gol rigore stadio arbitro attaccante portiere tennis gara derby
conquista : doppietta classifica allenatore juve inter milan spazio
conquistare : impero territorio medaglia vetta gallia guerra esercito soldato militare nemico battaglia arma fucile
conquistare : bomba truppa calcio partita squadra campionato gol rigore stadio arbitro attaccante portiere tennis gara
conquistare : derby doppietta classifica allenatore juve inter milan spazio
convivere : malattia dolore virus problema ansia diabete paura rischio
coppia : assi motore calzino carte pane attacco gemello forza carabiniere auto macchina meccanico ricambio freno ruota
coppia : bullone vite officina acciaio metallo tubo valvola idraulico carta poker scacchi dado gioco giocare mazzo
coppia : briscola tombola roulette attaccante
corna : toro cervo
corteggiare : elettore cliente attaccante investitore
cotta : pasta carne panna mela verdura pizza maglia terra prete bistecca
cotto : prosciutto pasta riso forno carne pavimento pollo uovo
cuore : infarto trapianto cardiologo città carciofo battito centro problema valvola medico sintomo dolore febbre
cuore : infezione cura ospedale sangue malattia paziente chirurgo muscolo cardiaco cronico
dedica : libro autore
desiderare : genio stella caffè gelato dolce lampada
desiderio : genio stella caffè gelato dolce lampada
dichiararsi : colpevole innocente contrario favorevole prigioniero disponibile sconfitto neutrale
dichiarazione : reddito guerra ministro indipendenza fiscale stampa iva
dolcezza : zucchero frutta vino clima miele pendio sapore torta
erotico : patriottico religioso
ex : presidente ministro collega allenatore alunno sindaco fabbrica voto calciatore
fascino : storia città teoria
fedele : cane chiesa cliente carta traduzione copia punto
fedeltà : carta punto alta stereo cane supermercato giuramento premio cliente traduzione copia chiesa
geloso : giocattolo privacy fratellino segreto libro ricetta collega oggetto
giulietta : alfa auto diesel guidare usato motore parcheggiare masina
intimo : detergente negozio
matrimoniale : letto materasso lenzuolo camera
moroso : inquilino affitto condomino pagamento debitore bolletta sfratto cliente
partner : commerciale europeo aziendale strategico affare ufficiale progetto tecnologico azienda
passione : cristo calcio musica frutto cucina lavoro motore hobby chiesa messa prete santo dio gesù preghiera sacro papa
passione : vangelo convento parrocchia religioso frate suora calvario sport lettura
patatina : fritto sacchetto
relazione : scrivere tecnico consegnare internazionale laboratorio lavoro ufficio azienda contratto stipendio riunione
relazione : progetto carriera impiegato pratica cliente matematica matematico numero numerico geometria equazione
relazione : algebra funzione teorema calcolo angolo triangolo frazione annuale diplomatico
rimorchiare : auto barca nave camion roulotte carro traino porto
romeo : alfa auto gatto concessionaria motore giulia guidare stelvio
sbandata : auto curva moto camion ghiaccio strada guardrail frenata
scintilla : fuoco elettrico
sentimento : patriottico religioso
separazione : potere carriera rifiuto chimico miscela stato chiesa bene
sesso : nascituro maschile femminile anagrafico neonato angelo età modulo
single : player malt
sposare : causa idea tesi progetto linea vino sapore teoria
stracotto : prosciutto pasta riso forno carne pavimento pollo uovo
tenerezza : carne bistecca filetto cottura arrosto legno impasto vitello
tenero : carne bistecca grano
tesoro : pirata ministero caccia mappa isola forziere buono nascosto relitto galeone sepolto romano oro
tradimento : alto patria giuda partito spia elettore stato alleato memoria attesa ideale re
tradire : patria amico fiducia partito attesa memoria emozione accento ideale giuda re
venere : pianeta riso marte orbita botticelli statua sonda milo

[work]
affare : amore cuore
agente : segreto atmosferico chimico patogeno complemento
amazon : comprare ordinare mangiare pacco mobile spesa pasta
assumere : farmaco droga pillola vitamina forma aspetto caloria colpa antibiotico medicina tono
assunto : farmaco
assunzione : maria farmaco alcol vergine droga cielo dose responsabilità madonna calorie
attore : film canzone concerto
aumento : prezzo peso temperatura benzina febbre pressione bolletta
autonomo : riscaldamento
barilla : comprare ordinare mangiare pacco mobile spesa pasta
bonus : gioco livello
boss : mafia camorra clan finale livello latitante videogioco cosca
cantante : film canzone concerto
capo : abbigliamento firmato testa horn verde indiano lana tribù vestito giacca camicia gonna pantalone scarpa maglia
capo : stoffa tessuto cotone cappello borsa seta geografico fune filo accusa tavola
carriera : gran correre cavallo scolastico galoppo fuggire partire scappare
cartellino : giallo rosso arbitro prezzo
collega : cavo filo ponte strada stampante
colloquio : genitore professore carcere detenuto telefonico papa pace insegnante
commesso : errore reato delitto peccato fallo furto
competenza : tribunale territoriale
concorso : bellezza premio colpa reato ippico
consegna : pizza
contratto : muscolo virus malattia affitto matrimonio viso debito telefonico luce gas
corriere : sera sport giornale droga articolo leggere edicola piccoli
custode : angelo segreto memoria tradizione verità preghiera fede tempio
dimissioni : ospedale paziente reparto lettera ricovero clinica medico cartella
dipendente : droga alcol gioco cellulare variabile fumo caffè eroina caffeina social
dirigere : orchestra traffico film sguardo
domestica : violenza animale economia pace mura capra utenza rete
esselunga : comprare ordinare mangiare pacco mobile spesa pasta
fabbrica : duomo cioccolato sogno bugia fango idea illusione notizia
fatica : salita ercole metallo
fattura : malocchio strega mago pregevole ottima togliere artigianale maleficio
ferrero : comprare ordinare mangiare pacco mobile spesa pasta
fiat : guidare panda parcheggiare vecchio
gestire : rabbia ansia
grafico : torta funzione
ikea : comprare ordinare mangiare pacco mobile spesa pasta
impiegato : tempo ora minuto materiale metodo anno denaro mezzo
impiego : uso forza farmaco arma modalità materiale risorsa tecnica
impresa : eroico epico titanico sportivo impossibile ardua storico ercole fiume
lavorare : impasto maglia burro uncinetto pasta fantasia legno ferri milza fegato rene intestino cervello stomaco
lavorazione : maglia impasto pasta uncinetto fantasia
lavoro : mente fisica forza energia
liquidazione : negozio saldo svendita totale merce sconto chiusura vetrina
maserati : guidare panda parcheggiare vecchio
meccanico : gesto braccio orologio guasto toro movimento energia tastiera
medico : febbre visita curare prescrivere
occupazione : nazista militare scuola suolo abusivo tedesco casa territorio guerra esercito soldato nemico battaglia
occupazione : arma fucile bomba truppa
operaia : ape formica alveare regina fuco polline colonia termite
operatore : matematica matematico numero numerico geometria equazione algebra funzione teorema calcolo angolo triangolo
operatore : frazione telefonico
organico : rifiuto chimica concime materia
pensione : albergo completa mezza mare camera cane rimini stella completo mezzo gatto
permesso : soggiorno entrare parcheggio
picchetto : tenda onore martello terreno campeggio piantare militare corda
portiere : parare gol rigore
precario : equilibrio salute condizione ponte pace igiene tetto appoggio
principale : strada ingresso piatto motivo causa proposizione ruolo problema porta attore
produrre : film rumore ormone saliva calore insulina
produzione : film rumore ormone saliva calore insulina
professione : fede
promozione : serie offerta sconto supermercato scuola esame compito classe lezione voto studente interrogazione maestra
promozione : università laurea
reparto : ospedale cardiologia frutta surgelato militare
responsabile : incidente delitto
riunione : famiglia condominio classe amico compagno scout parente band
scadenza : latte yogurt farmaco passaporto patente alimento bolletta garanzia
sciopero : fame sete tifo sesso digiuno detenuto pannella curva
sede : santo vescovile
segretario : uccello serpentario partito stato onu vaticano pd generale telefonico
segreteria : telefonico partito
socio : club circolo coop tessera aci associazione fondatore
stabilimento : balneare spiaggia ombrellone termale lido mare lettino
stage : danza teatro diving karate musica concerto palco ballo
tecnico : problema guasto
titolare : squadra portiere giocare
trasferimento : file dati calciatore
turno : dado ballottaggio elettorale carta poker scacchi gioco giocare mazzo briscola tombola roulette campionato
ufficio : funebre divino sacro denuncia liturgia preghiera defunto
vigile : occhio paziente attesa sguardo mente cosciente restare attento

[school]
alberghiero : settore struttura
appello : corte processo tribunale giudice avvocato reato penale legale sentenza polizia carcere denuncia imputato ladro
appello : pace papa
argo : cane ulisse
arte : marziale arrangiare
asilo : politico richiedente rifugiato diritto migrante chiedere profugo ambasciata richiedere
assenza : gravità
aula : tribunale senato bunker camera parlamento processo giudice deputato
banco : frigo pesce nebbia pegno imputato mercato salumi sabbia bar prova salume ghiaccio napoli
bocciare : legge proposta emendamento progetto boccia riforma ricorso idea
bocciato : legge proposta emendamento riforma progetto
calcolo : rene renale bile
campanella : fiore capra collo slitta tenda orecchino bici gatto
cartella : clinico esattoriale file tombola desktop fiscale computer equitalia
chimica : attrazione coppia arma fame industria pelle sostanza guerra
classe : operaio sociale energetico prima eleganza dirigente business donna mercedes politico aereo treno
colla : pesce
collegio : elettorale uninominale sindacale giudicante cardinale difensivo arbitrale seggio
compito : arduo polizia governo ingrato svolgere genitore missione
complemento : arredo
condotta : acqua gas idrico forzato
copiare : file chiave incollare link stile indirizzo dato
debito : banca pubblico pagare soldo
diario : segreto bordo viaggio frank alimentare lucchetto intimo guerra
disciplina : militare sportivo
dispensa : cucina biscotto scorta
elementare : watson particella
elementari : watson particella
esame : sangue urina coscienza vista dna medico autoptico clinico radiologico
esercizio : commerciale fisico addominale pubblico bilancio potere spirituale palestra
facoltà : mentale rispondere intendere avvalersi scegliere recesso potere parola
fisica : attività forma violenza persona forza attrazione prestanza salute
foglio : rosa via alluminio
formazione : squadra calcio nuvola
formula : uno magico latte
francese : cibo vino turista squadra cucina yogurt tè bacio chiave governo ragazzo nazionale zuppa
frazione : comune secondo paese abitante staffetta tappa borgo montano
gesso : braccio gamba frattura statua ortopedico parete calco togliere
gomma : auto bucare masticare neve bucato ruota forato stivale
greco : cibo vino turista squadra cucina yogurt tè bacio chiave governo ragazzo nazionale zuppa
grembiule : cucina cuoco macellaio nonna cameriere macchia sugo barista
inglese : cibo vino turista squadra cucina yogurt tè bacio chiave governo ragazzo nazionale zuppa
interrogare : polizia sospettato testimone giudice imputato oracolo database commissario sospetto parlamentare
interrogazione : parlamentare ministro deputato senato database consiglio camera governo polizia sospetto testimone
intervallo : partita film tempo musicale
istituto : credito bellezza bancario pena giuridico previdenza tumori vigilanza
italiano : cibo vino turista squadra cucina yogurt tè bacio chiave governo ragazzo nazionale zuppa
laboratorio : analisi pasticceria
latino : ballo america musica ritmo amante quartiere vela sangue
leopardi : savana africa felino leone cacciare zoo macchia ghepardo
lettura : contatore mano
lezione : vita dare meritare sconfitta umiltà stile severo avversario
libro : paga nero
lode : dio signore infamia cantare merito gloria tessere degno
maestra : strada via vela porta trave vita parete mano
maestro : orchestra albero muro yoda sci venerabile colpo karate gran strada
manuale : cambio lavoro
marinare : carne pesce alici limone pollo salmone aceto vino
master : chef tennis card registrazione dungeon golf disco torneo
materia : grigio bianco cerebrale oscuro primo organico plastico atomo stato
matita : occhio labbro trucco sopracciglio nero kajal sfumare rossetto
maturità : frutto uomo sessuale artistico emotivo età raggiungere dimostrare
nota : musicale spesa chitarra stonato musica canzone orchestra concerto suonare cantare disco pianoforte violino coro
nota : vocale profumo
orale : igiene
orientamento : sessuale bussola senso
pascoli : mucca alpino verde gregge pecora montagna erba pastore
pastello : colore tinta rosa tonalità azzurro vestito parete verde
penna : uccello arrabbiata sugo oca pasta usb pavone
pigna : pino pinolo bosco albero cadere scoiattolo natale resina
promosso : serie squadra capitano dirigente referendum evento prodotto colonnello turismo direttore vendita
promozione : offerta sconto serie carriera
promuovere : prodotto turismo serie direttore vendita
recupero : minuto crediti infortunio credito dato
registro : imprese cassa indagato voce linguistico sistema catasto organo
rimandato : partita volo riunione matrimonio appuntamento concerto pioggia viaggio
scientifico : polizia
scuola : pensiero pittura vita calcio sci vecchia fiammingo nave
sospendere : motore auto macchina meccanico ricambio freno ruota bullone vite officina acciaio metallo tubo valvola
sospendere : idraulico patente partita farmaco
sospensione : auto motore macchina meccanico ricambio freno ruota bullone vite officina acciaio metallo tubo valvola
sospensione : idraulico patente partita farmaco
sottrazione : minore denaro cadavere fondo documento reato indebito
spiegare : vela moglie ritardo
spiegazione : vela moglie ritardo
storia : amore raccontare instagram finire vero lungo triste bugia
studiare : piano mossa avversario strategia situazione soluzione percorso colpo
studio : medico legale televisivo dentistico
tema : musicale festa natale zodiacale desktop
tesi : nervo muscolo accusa difesa rapporto filo complotto volto
test : gravidanza covid dna nucleare antidroga rapido crash alcol antidoping
triangolo : amoroso bermuda auto
tutor : autostrada multa
verbo : dio incarnato carne vangelo diffondere divino predicare profeta
verifica : fiscale identità governo account
versione : nuovo aggiornare film fatto
vocale : messaggio whatsapp corda assistente comando mandare ascoltare nota
voto : elezione partito elettore scambio fiducia castità governo politica politico elettorale urna parlamento senato
voto : ministro sindaco coalizione maggioranza opposizione riforma legge premier povertà madonna

[politics]
alleanza : arca assicurazione
amministrazione : condominio azienda
approvare : mamma scelta fidanzato papà
assemblea : condominio istituto condominiale socio
autonomia : batteria auto
candidato : oscar esame posto lavoro concorso colloquio nobel maturità
candidatura : lavoro spontaneo oscar olimpiade curriculum azienda inviare posto esame colloquio nobel
casta : diva vita donna vergine india pura fanciulla bramino
censura : film
cittadino : traffico
congresso : medico scientifico
consenso : informato
conservatore : museo archivio registro biblioteca restauro immobiliare opera
conte : allenatore dracula napoli inter contessa
corteo : nuziale funebre storico sposa carnevale auto magi mascherato
costituzione : robusto fisico gracile sano società corporatura esile parte
deputato : luogo organo spazio controllo ufficio funzione enzima compito
destra : girare svoltare mano piede gamba strada lato corsia occhio braccio tenere luce porta tasca scarpa fila sponda
destra : ala orecchio curva fascia
dimettersi : ospedale
dimissioni : ospedale
diplomatico : dolce pasticcino crema torta risposta tono sfoglia pasticceria
draghi : fuoco volare sputare fiaba cavaliere
esecutivo : progetto produttore chef direttore sfratto titolo file manager
esponente : potenza matematica
fascio : luce erba nervo
federazione : calcio sportivo
giorgia : cantare canzone
giunta : notizia ora lettera fine voce destinazione momento
governare : barca cavallo nave bestiame emozione timone casa gallina
governo : casa cavallo nave stalla timone bestiame rotta domestico barca emozione
grillo : cantare insetto parlante saltare
leader : mercato band classifica azienda settore gruppo spogliatoio campionato
lega : metallo alluminio calcio cerchio acciaio rame scarpa
legge : libro giornale gravità murphy fisica romanzo newton nonno ohm
lobby : hotel albergo reception divano attesa ingresso gioco server
maggioranza : azione azionista socio persona caso quota alunno gente azionario
mandato : cattura arresto perquisizione messaggio pacco lettera
manifestazione : sportivo affetto sintomo canoro malattia gioia fieristico cutaneo
manovra : parcheggio auto retromarcia camion heimlich azzardato
meloni : prosciutto anguria maturo dolce fetta cocomero frutta campo
ministero : sacerdotale pastorale petrino magia prete vescovo chiesa predicazione culto
ministro : culto dio chiesa altare sacerdote eucaristia straordinario sacramento sacerdotale
minoranza : azionario quota
moderato : vento consumo prezzo velocità
moro : capello
onorevole : sconfitta pareggio resa morte gesto piazzamento compromesso uscita
opposizione : pianeta marte luna genitore ingiuntivo pollice saturno
partito : treno aereo amico presto colpo motore vacanza buon preso mobile ieri tardi
pentagono : lato angolo esagono geometria regolare area perimetro poligono
poltrona : comodo divano salotto cinema pelle dentista
preferenza : gusto browser
presidente : squadra club juve azienda giuria commissione circolo inter calcio partita campionato gol rigore stadio
presidente : arbitro attaccante portiere tennis gara derby doppietta classifica allenatore milan condominio
primarie : scuola colore necessità esigenza maestra fonte materia cure
prodi : cavaliere guerriero soldato eroe paladino valoroso armato
provincia : abitare vivere
radicale : libero chimico cambiamento taglio quadratico
regime : alimentare dieta forfettario motore fiscale calorico pieno fiume giro
repubblica : giornale leggere articolo edicola quotidiano piazza via platone
riforma : protestante lutero leva militare calvino chiesa visita cattolico
rivoluzione : terra orbita copernicano digitale pianeta sole moto industriale
scandalo : vip
scissione : atomo nucleare molecola
seggio : vescovile trono sedia coro legno papale intagliato episcopale
segretario : scuola
sinistra : girare svoltare mano piede gamba strada lato corsia occhio braccio tenere luce porta tasca scarpa fila sponda
sinistra : ala orecchio curva fascia
sondaggio : terreno geologico trivella instagram pozzo cliente roccia carotaggio
tangente : retta curva cerchio seno coseno angolo circonferenza partire matematica matematico numero numerico geometria
tangente : equazione algebra funzione teorema calcolo triangolo frazione
trattativa : calciatore prezzo
trattato : legno pelle bene male
urna : cenere cinerario funerario cremazione etrusco sorteggio champions reliquia
vertice : triangolo matematica matematico numero numerico geometria equazione algebra funzione teorema calcolo angolo
vertice : frazione classifica
votare : sanremo canzone televoto concorrente vita dio santo film scuola esame compito classe lezione voto studente
votare : interrogazione maestra università laurea pagella castità
voto : scuola pagella matematica castità esame maestra laurea madonna bello compito classe lezione studente
voto : interrogazione università televoto

[health]
appendice : libro romanzo
arteria : stradale traffico cittadino strada principale urbano autostrada chiuso auto moneta
articolare : discorso parola
battito : ala mano ciglio
benda : pirata occhio fortuna dea cieca ostaggio gioco nero
cancro : zodiaco segno ascendente oroscopo tropico luglio nato costellazione zodiacale
cervello : fuga elettronico banda
cieco : vicolo amore fiducia fortuna
circolazione : traffico auto stradale moneta
collasso : economia ponte sistema stella traffico impero finanziario struttura governo politica politico partito
collasso : elettorale elezione voto urna parlamento senato ministro sindaco coalizione maggioranza opposizione riforma
collasso : legge premier prezzo mercato borsa economico fiscale banca debito tassa euro inflazione azienda vendita
collasso : bilancio commercio soldo
collo : bottiglia camicia pelliccia maglione pacco alto
compressa : aria cartella file immagine molla gas zip bombola
contagiare : risata allegria entusiasmo sorriso
contagioso : risata allegria entusiasmo sorriso
cronico : ritardo ritardatario bugiardo deficit carenza debito disordine problema
cuore : amore innamorato spezzare città rubare carciofo spezzato problema
cura : dettaglio giardino mostra immagine edizione pianta auto
curare : mostra giardino dettaglio immagine edizione interesse rubrica orto
dente : pasta aglio leone pettine ingranaggio sega forchetta
depressione : economico grande atmosferico caspio crisi terreno atlantico area caspico
dieta : worms imperiale giapponese parlamento principe augusta convocare impero
dipendenza : albergo
distorsione : suono chitarra realtà mercato immagine segnale fatto ottico
disturbo : scusare segnale
dolore : lutto addio amore perdita cordoglio anima pentimento werther
doloroso : addio ricordo
dose : coraggio farina ironia fortuna pazienza
dottore : commercialista legge laurea ricerca economia chiesa lettere agronomo
emergenza : uscita freno rifiuto abitativo climatico
febbre : oro sabato gioco cavallo mondiale calcio acquisto derby
fegato : coraggio veneziana cipolla rodere vitello oca mangiarsi
ferire : orgoglio amore anima sentimento
ferita : orgoglio amore anima aperta dignità cuore città memoria sentimento
ferito : orgoglio amore anima sentimento
frattura : partito sociale governo roccia maggioranza insanabile coalizione faglia
fumare : camino arrosto incendio
fumo : camino arrosto incendio
germe : grano olio dubbio idea mais discordia seme rivolta
gesso : lavagna statua
ginocchio : pregare
gola : peccato montagna torta fiume
gonfio : portafoglio pallone ruota fiume
immunità : parlamentare diplomatico senatore reality processo deputato concorrente revocare
infezione : computer malware file rete trojan sistema antivirus pc
influenza : politico potere sfera culturale cattivo esercitare amico astrale mafia
iniezione : motore diesel fiducia liquidità elettronico benzina capitale plastica
insufficienza : voto pagella matematica prova
intestino : lotta guerra conflitto partito scontro dissidio faida interno
lastra : marmo ghiaccio vetro acciaio
malato : calcio sistema economia amore politica società stato gelosia corrotto inter juve milan tifoso
malattia : amore inter juve milan calcio gelosia tifoso
mascherina : carnevale auto zorro coriandolo costume notte radiatore dormire
muscolo : cozza
nervo : saldo
operare : polizia matematica bancario militare matematico numero numerico geometria equazione algebra funzione teorema
operare : calcolo angolo triangolo frazione guerra esercito soldato nemico battaglia arma fucile bomba truppa prezzo
operare : mercato borsa economia economico finanziario fiscale banca debito tassa euro inflazione azienda vendita
operare : bilancio commercio soldo
operato : governo
operazione : polizia matematica bancario militare matematico numero numerico geometria equazione algebra funzione
operazione : teorema calcolo angolo triangolo frazione guerra esercito soldato nemico battaglia arma fucile bomba truppa
operazione : prezzo mercato borsa economia economico finanziario fiscale banca debito tassa euro inflazione azienda
operazione : vendita bilancio commercio soldo
osso : cane duro seppia
pancia : voto
paralisi : traffico governo trasporto città economia parlamento sciopero istituzionale politica politico partito
paralisi : elettorale elezione voto urna senato ministro sindaco coalizione maggioranza opposizione riforma legge
paralisi : premier prezzo mercato borsa economico finanziario fiscale banca debito tassa euro inflazione azienda vendita
paralisi : bilancio commercio soldo
parto : domani oggi vacanza treno presto subito
pastiglia : freno lavastoviglie disco cambiare auto detersivo anticalcare moto
paziente : maestra mamma attesa uomo marito pescatore carattere
piaga : sociale egitto corruzione
pillola : saggezza indorare storia video cultura notizia grammatica curiosità
polmone : verde città parco amazzonia pianeta bosco economia foresta
prelievo : bancomat contante
pressione : gomma pentola atmosferico psicologico fiscale caldaia pneumatico
primario : colore settore bisogno obiettivo importanza ruolo interesse scuola
puntura : zanzara ape vespa insetto spillo ago spina tafano
respirare : ampio opera
respiro : ampio opera
ricetta : torta nonna cucina sugo cucinare mangiare forno pasta pizza fritto piatto salsa pane formaggio cuocere padella
ricetta : olio
ricovero : attrezzo animale barca legna bestiame notturno mezzo capanno
salute : brindisi cin bicchiere brindare madonna alzare calice caro starnuto
sangue : blu freddo vampiro
sano : pianta principio invidia mela bilancio divertimento azienda legno risata
schiena : zaino
sciroppo : acero menta pesca zucchero amarena granita glucosio pancake
sintomo : crisi
sordo : rumore colpo
stampella : armadio giacca appendere camicia vestito cappotto governo guardaroba
stomaco : pelo farfalla antipatico pugno forte voltare collega
tac : tic orologio rumore secco scatto caramella menta suono
tampone : timbro inchiostro soluzione auto camion decreto memoria batteria
ticket : restaurant parcheggio
tossico : amore relazione rifiuto ambiente
trapiantare : pianta vaso piantina
trapianto : pianta vaso piantina orto pomodoro terriccio rosa albero
trattamento : dati economico rifiuto
tumore : società
urgenza : rifiuto abitativo freno uscita climatico
vena : poetico artistico ironico oro comico
virus : computer antivirus file email informatico hacker pc scaricare software digitale internet rete online server app
virus : sito mouse tastiera telefono cellulare usb schermo allegato mail

[technology]
account : manager executive agenzia pubblicitario cliente vendita commerciale key
aggiornamento : corso
antenna : animale cane gatto insetto cavallo uccello pesce zampa formica lumaca farfalla
apparecchio : dente dentista tavola
apple : pie mela torta cannella succo beatles sidro york
applicazione : legge crema norma pomata studio
artificiale : lago fuoco
attivare : muscolo metabolismo
automatico : cambio porta gesto bottone
batteria : suonare rock pentola tamburo pollo allevamento bacchetta musica musicale canzone nota chitarra orchestra
batteria : concerto cantare disco pianoforte violino coro gallina
brevetto : bagnino pilota sub volo nuoto salvataggio paracadutista esame
caricare : camion valigia merce fidanzato colpa lavatrice fucile toro polizia sveglia bagaglio
caricatore : pistola fucile proiettile mitra svuotare colpo arma cartuccia
cavo : tronco orale acciaio albero
cellulare : membrana divisione furgone polizia biologia nucleo detenuto respirazione tessuto
chiamata : armi
chiavetta : caffè distributore gas carillon macchinetta lucchetto diario molla
circuito : monza gara pilota formula automobilistico giro allenamento teatrale
collegamento : treno stradale logico ferroviario idea fatto autobus
compatibile : gruppo donatore carattere segno
connessione : emotivo logico fatto anima spirituale reato mentale profondo ferroviario idea autobus
console : romano ambasciata onorario senato generale visto mobile ingresso
cookie : cioccolato biscotto forno burro goccia ricetta latte americano
cursore : cuore vena
digitale : impronta pianta purpurea fiore veleno pressione dito polpastrello
dispositivo : sentenza giudice legge sicurezza polizia tribunale motivazione ordinanza
driver : golf
elettrico : sedia blu
fibra : cereale alimentare muscolare tessile cotone
forum : assago concerto romano economico mediaset giudice davos palazzetto
icona : stile sacro pop russo moda bizantino
installazione : arte artistico museo biennale caldaia artista mostra militare
inventare : scusa storia bugia balla
invenzione : bugia pura fantasia giornalista storia accusa stampa sana scusa balla
java : isola indonesia caffè vulcano mare giacarta tempio ballo
laser : depilazione
memoria : infanzia ricordo nonno poesia imparare vuoto giornata corto elefante storico caduto
memorizzare : poesia
messaggio : bottiglia pace
mouse : mickey topolino minnie disney cartone topo orecchio fumetto
notifica : atto multa sfratto giudiziario ufficiale cartella sentenza tribunale
piattaforma : petrolifero tuffo sindacale subacqueo galleggiante marino aereo girevole
portale : chiesa
portatile : frigo ventilatore sedia fornello condizionatore bagno tavolo lettino
post : partita parto guerra scriptum laurea operatorio moderno
programma : televisivo elettorale scolastico serata vacanza governo politica politico partito elezione voto urna
programma : parlamento senato ministro sindaco coalizione maggioranza opposizione riforma legge premier
programmazione : cinema televisivo didattico economico sala palinsesto scolastico viaggio
pulsante : cuore vena
razzo : segnalazione
reattore : segnalazione
remoto : passato villaggio
rete : pesca gol pescatore pallavolo letto segnare ferroviario calza idrico tennis recinzione quaglia uccello caccia
rete : farfalla pesce tonno elastico
satellite : luna giove naturale paese stato saturno città pianeta
scaricare : camion valigia merce fidanzato colpa lavatrice fucile tensione cassa rabbia
scarico : lavandino water tubo gas merci
schermo : solare protezione mano luce farsi cinema grande fumo
sito : archeologico unesco stoccaggio nucleare immobile industriale scavo contaminato
sviluppatore : rullino immobiliare
tastiera : pianoforte suonare chitarra accordo band organo musicista nota
tasto : dolente pianoforte
telefono : azzurro
terminale : malato
utente : strada autobus sportello ospedale gas poste treno acqua
virus : influenza febbre vaccino contagio covid raffreddore intestinale stagionale tosse gola
vocale : consonante corda
zip : giacca pantalone felpa cerniera tasca jeans borsa chiudere
zoom : obiettivo ottico fotografo lente parco zoo inquadratura reflex

[history]
antico : mobile sapore ricetta
armatura : cemento ferro tessuto condensatore chiave pilastro trave scavo
assalto : saldi banca
assedio : porta area giornalista fan tifoso finale paparazzo turista
augusto : zio nonno cugino amico vicino signor collega clown
barbaro : omicidio gesto delitto modo uccisione maleducato usanza assassinio
barone : universitario rosso rampante
battaglia : navale cuscino legale neve cavallo malattia politico palle prezzo nervo ascolto vicino
cannone : canna fumare neve
castello : letto carte sabbia aria gonfiabile accusatorio bugia poppa carta
cavaliere : berlusconi lavoro dama ballo equitazione oscuro zodiaco ostacolo
cavalleria : rusticana galanteria donna gesto motore mascagni cortesia uomo
colombo : tenente piccione
colono : internet web funzione
combattere : cancro stress
conquista : ragazza cuore scudetto donna medaglia pubblico
conquistare : ragazza cuore scudetto donna medaglia pubblico
corona : birra dente virus fiori fiore alloro solare rosario
crociata : parola enigmistica fumo personale ginocchio antifumo schema settimana
crociato : legamento ginocchio rottura
dittatore : capo tempo
dominio : internet sito web funzione
ducato : fiat furgone camper diesel guidare noleggio usato motore
duello : calcio partita squadra campionato gol rigore stadio arbitro attaccante portiere tennis gara derby doppietta
duello : classifica allenatore juve inter milan televisivo
epoca : auto moto mobile nonno giovinezza vestito rivista
falange : dito frattura mano osso piede mignolo pollice unghia
fiorino : fiat furgone diesel guidare ungherese cambio usato consegna
fortezza : animo virtù prudenza temperanza volante spirito dono giustizia
fossile : combustibile carbone
greco : yogurt insalata compito versione isola naso
guerra : prezzo condominio nervo cuscino famiglia commerciale stellare tonino legale ascolto vicino
impero : economico finanziario mediatico droga stile immobiliare sensi colpisce arredamento moda pizza commerciale
impero : industriale
invadere : formica zanzara turista campo corsia privacy cimice
invasione : campo cavalletta zanzara turista formica privacy corsia cimice
martire : lavoro moda telefono fumo
maya : ape cartone amica cugina velo cane gatta software
mummia : vecchio professore politico fermo zitto film halloween collega
mura : domestico
navigatore : auto satellitare
nobile : gesto gas animo metallo molecola causa sentimento vino
peste : bambino piccolo
piramide : alimentare geometria volume base umano sociale età triangolo
pirata : strada film informatico copia sito
principe : azzurro disney fiaba foro pisello papà
principessa : azzurro disney fiaba foro pisello papà
re : scacchi pizza festa carta leone ape poker dado gioco giocare mazzo briscola tombola roulette pop foresta cucina
regina : scacchi pizza festa carta leone ape poker dado gioco giocare mazzo briscola tombola roulette pop foresta cucina
regnare : silenzio caos confusione pace disordine calma armonia anarchia
regno : animale vegetale cieli unito dio fungo minerale cucina
remo : barca
reperto : medico autopsia balistico scientifica prova dna polizia tribunale autoptico
repubblica : giornale leggere
rivoluzione : terra orbita pianeta digitale tattico sole moto casa
roma : tifare segnare gol derby traffico metro sindaco treno lazio abitare
romano : pecorino carciofo accento numero dialetto traffico
rovina : festa serata vacanza capello
savoia : hotel biscotto torta cavolo albergo calcio via bar
schiavo : lavoro cellulare droga amore moda fumo abitudine vizio telefono
scudo : fiscale spaziale penale termico
secolo : aspettare vedere giornale attesa sembrare affare colpo partita
soldato : giocattolo
sovrano : debito fondo popolo disprezzo caos rating silenzio titolo
spada : pesce scherma
sparta : praga partita gol calcio rotterdam champions squadra battere
storia : amore instagram bugia solito favola raccontare buonanotte finita inventare
storico : amico fidanzato locale bar ordine cronologia sponsor cliente centro gol
tempio : musica calcio
tiranno : capo tempo
trincea : medico ospedale cavo tubo scavo cantiere lavoro ferrovia
trono : uomini spade
truppa : giocattolo
vandalo : graffito panchina

[nature]
acqua : bere bicchiere bottiglia frizzante bolletta pasta bollire rubinetto minerale colonia ossigenato
alba : piemonte tartufo parietti zia ferrero cuneo nonna signora
albero : genealogico motore maestro natale trasmissione camma cuccagna nave
ambiente : lavoro lavorativo familiare ufficio temperatura sviluppo politico locale azienda contratto stipendio riunione
ambiente : progetto carriera impiegato pratica cliente teso festa natalizio
atmosfera : romantico natalizio festa teso magico locale serata candela lavoro ufficio azienda contratto stipendio
atmosfera : riunione progetto carriera impiegato pratica cliente politico familiare
aurora : ramazzotti amica cugina penna principessa sorella figlia bambina
bacino : bacio frattura osso
bufera : politico ministro social polemica scandalo governo mediatico partito politica elettorale elezione voto urna
bufera : parlamento senato sindaco coalizione maggioranza opposizione riforma legge premier prezzo mercato borsa
bufera : economia economico finanziario fiscale banca debito tassa euro inflazione azienda vendita bilancio commercio
bufera : soldo ormonale giudiziario
caldo : caffè pizza piatto latte birra pane tè brodo doccia sangue guerra pasta vino pesce minestra
campagna : elettorale pubblicitario acquisti vaccinale militare abbonamenti russia stampa
cascata : capello effetto errore riccioli sedia terra bici nonna problema guaio cosa parola domanda messaggio critica
cascata : insulto polemica protesta bugia applauso complimento notizia gente richiesta gol soldo multa debito voto
cascata : compito mail lacrima
ciclone : governo politica politico partito elettorale elezione voto urna parlamento senato ministro sindaco coalizione
ciclone : maggioranza opposizione riforma legge premier prezzo mercato borsa economia economico finanziario fiscale
ciclone : banca debito tassa euro inflazione azienda vendita bilancio commercio soldo ormonale mediatico social polemica
ciclone : giudiziario
cielo : santo amor regno grazie stanza auto settimo canale
cima : rapa corda barca lista classifica genio ormeggio scala
clima : teso politico ufficio auto festa tensione odio spogliatoio lavoro azienda contratto stipendio riunione progetto
clima : carriera impiegato pratica cliente familiare natalizio
corteccia : cerebrale cervello prefrontale neurone motorio visivo surrenale lobo
costa : euro caro prezzo poco troppo tanto molto soldo quanto
cresta : gallo spesa capelli
deserto : locale stadio negozio ufficio aula asta paese strada
diluvio : problema guaio cosa parola domanda messaggio critica insulto polemica protesta bugia errore applauso
diluvio : complimento notizia gente richiesta gol soldo multa debito voto compito mail lacrima
erba : fumare spacciare canna droga grammo spinello cipollina tennis
fiore : occhiello età pelle latte quattrino carte zucca sale
fiume : parola gente denaro lacrima riunione romanzo sangue discorso problema guaio cosa domanda messaggio critica
fiume : insulto polemica protesta bugia errore applauso complimento notizia richiesta gol soldo multa debito voto
fiume : compito mail
foglia : oro mangiare tremare fico argento sfoglia lamina calcio
frana : matematica cucina sport ballo amore scuola
freddo : caffè pizza piatto latte birra pane tè brodo doccia sangue guerra pasta vino pesce minestra
fresco : caffè pizza piatto latte birra pane tè brodo doccia sangue guerra pasta vino pesce minestra
frutto : lavoro fantasia sacrificio impegno
fulmine : colpo amore veloce corridore attaccante notizia guerra innamorarsi
gelo : rapporto sala silenzio calare imbarazzo alleato anguria coppia rompere cocktail cubetto sguardo borsa
ghiaccio : cubetto cocktail rompere sguardo whisky freezer pista borsa secchiello
giardino : infanzia
giungla : asfalto urbano burocratico tariffa fiscale offerta norma traffico
goccia : medicina occhio
isola : pedonale cucina famosi spartitraffico quartiere lavoro reality
lampeggiare : spia semaforo faro
lampo : cerniera genio visita guerra chiusura offerta idea gol
lava : piatto mano macchina panni dente pavimento mamma bucato capello panno vetro
luna : park miele storta rossa traverso ragazza cane gatta storto
mare : guaio soldo debito gente lacrima problema fuori bugia cosa parola domanda messaggio critica insulto polemica
mare : protesta errore applauso complimento notizia richiesta gol multa voto compito mail
marea : gente soldo bugia problema tifoso folla debito fiat guaio cosa parola domanda messaggio critica insulto polemica
marea : protesta errore applauso complimento notizia richiesta gol multa voto compito mail lacrima
margherita : pizza regina hack zia torta buy partito mozzarella
montagna : soldo debito compito lavoro panni russa bugia piatto problema guaio cosa parola domanda messaggio critica
montagna : insulto polemica protesta errore applauso complimento notizia gente richiesta gol multa voto mail lacrima
monte : premi paschi ore ingaggi pietà stipendio mandare carlo
natura : morta umano problema carattere reato pagare giuridico privato
naturale : acqua numero gas morte figlio tonno parto trucco logaritmo biondo
nebbia : mentale cervello
nube : dato fumetto sospetto
nuvola : testa fumo polvere drago fumetto dati cipria profumo dato sospetto
oceano : problema guaio cosa parola domanda messaggio critica insulto polemica protesta bugia errore applauso
oceano : complimento notizia gente richiesta gol soldo multa debito voto compito mail lacrima
ombra : dubbio
onda : radio andare capello frequenza sonoro elettromagnetico verde urto mandare governo politica politico partito
onda : elettorale elezione voto urna parlamento senato ministro sindaco coalizione maggioranza opposizione riforma legge
onda : premier televisivo emotivo
palma : oro mano olio cannes maiorca vittoria domenica premio
parco : giochi divertimento auto macchina
pianta : piede città appartamento organico stabile sana chiodo edificio casa
piantare : fidanzato chiodo
picco : ascolto contagio glicemico influenza vendita colare traffico consumo
pietra : prezioso anello tombale miliare
pino : daniele zio cugino amico nonno insegno signor vicino
pioggia : critica gol soldo insulto applauso milione multa proiettile problema guaio cosa parola domanda messaggio
pioggia : polemica protesta bugia errore complimento notizia gente richiesta debito voto compito mail lacrima
piovere : critica soldo insulto multa offerta applauso fischio denuncia
previsione : bilancio prezzo mercato borsa economia economico finanziario fiscale banca debito tassa euro inflazione
previsione : azienda vendita commercio soldo
primavera : araba squadra botticelli praga involtino campionato vivaldi juve
radice : quadrata dente parola problema capello cubica male verbo matematica matematico numero numerico geometria
radice : equazione algebra funzione teorema calcolo angolo triangolo frazione
raffica : mitra domanda multa gol arresto colpo aumento insulto problema guaio cosa parola messaggio critica polemica
raffica : protesta bugia errore applauso complimento notizia gente richiesta soldo debito voto compito mail lacrima
ramo : azienda famiglia parlamento assicurazione secco scienza settore diritto assicurativo
rosa : colore maglia vestito quota romanzo squadra gazzetta cronaca pantera
scossa : elettrico
seme : carta poker scacchi dado gioco giocare mazzo briscola tombola roulette discordia dubbio
sereno : animo stare
sole : ventiquattro quotidiano giornale donna ragazza restare lasciare sentire occhiale
sorgente : codice file luminoso calore programma segnale open dato
stagione : serie calcio campionato pizza episodio teatrale calcistico
stagno : saldare rame metallo bronzo piombo compartimento lega saldatore
stella : cinema michelin hotel albergo movimento calcio ristorante cinque
temperatura : forno febbre
tempesta : ormonale finanziario cervello politico mediatico emotivo shakespeare borsa governo politica partito
tempesta : elettorale elezione voto urna parlamento senato ministro sindaco coalizione maggioranza opposizione riforma
tempesta : legge premier prezzo mercato economia economico fiscale banca debito tassa euro inflazione azienda vendita
tempesta : bilancio commercio soldo social polemica giudiziario
tempo : perdere libero primo secondo passare orologio scadere verbo supplementare verbale scaduto pieno
temporale : lobo potere arco ordine
terremoto : politico bambino giudiziario borsa governo partito nipote finanziario politica elettorale elezione voto urna
terremoto : parlamento senato ministro sindaco coalizione maggioranza opposizione riforma legge premier prezzo mercato
terremoto : economia economico fiscale banca debito tassa euro inflazione azienda vendita bilancio commercio soldo
terremoto : ormonale mediatico social polemica
terreno : vendere edificabile gioco
tramonto : carriera impero politico viale ideologia mito leader epoca
tronco : cono corpo busto ferroviario autostrada piramide licenziare flessione
tsunami : governo politica politico partito elettorale elezione voto urna parlamento senato ministro sindaco coalizione
tsunami : maggioranza opposizione riforma legge premier prezzo mercato borsa economia economico finanziario fiscale
tsunami : banca debito tassa euro inflazione azienda vendita bilancio commercio soldo ormonale mediatico social polemica
tsunami : giudiziario
universo : femminile miss
uragano : governo politica politico partito elettorale elezione voto urna parlamento senato ministro sindaco coalizione
uragano : maggioranza opposizione riforma legge premier prezzo mercato borsa economia economico finanziario fiscale
uragano : banca debito tassa euro inflazione azienda vendita bilancio commercio soldo ormonale mediatico social polemica
uragano : giudiziario
valanga : gol voto critica soldo email compito insulto azzurra problema guaio cosa parola domanda messaggio polemica
valanga : protesta bugia errore applauso complimento notizia gente richiesta multa debito mail lacrima
vento : giacca cambiamento parola crisi guerra novità elettorale strumento governo politica politico partito elezione
vento : voto urna parlamento senato ministro sindaco coalizione maggioranza opposizione riforma legge premier
vulcano : idea dio fucina energia spock ragazzo persona efesto

[family]
adottare : misura metodo decreto strategia libro provvedimento sistema cane legge tecnica soluzione
adottato : legge misura metodo
adozione : misura libro decreto euro tecnologia provvedimento testo gatto metodo strategia legge tecnica soluzione
affido : compito incarico chiave dio sorte lavoro destino missione
anniversario : repubblica strage azienda
babbo : natale regalo slitta renna barba scemo letterina elfo
balia : onda vento evento tempesta corrente destino mare nemico
bambino : gesù
carrozzina : disabile invalido elettrico rampa paraplegico ospedale basket anziano
compagna : banco classe squadra partito scuola
compagno : banco classe squadra partito scuola
compare : schermo messaggio improvviso nome lista scritta errore sintomo
concepire : idea piano progetto opera pensiero vita teoria romanzo
cugino : francese oltralpe
culla : civiltà rinascimento democrazia cultura onda arte jazz mare
dinastia : ming egizio
discendere : fiume scala valle monte pendio canoa cielo inferi
erede : calciatore maradona artistico politico spirituale messi campione maestro culturale quiz
eredità : quiz programma rai culturale ghigliottina conduttore storico concorrente politico artistico
famiglia : felino linguistico mafioso strumento pianta prodotto carattere botanico chimico lingua
familiare : volto voce viso suono odore nome aria auto
figlio : dio fiori puttana cane tempo stelle nodo processo fiore stella
filiale : banca azienda direttore sportello aprire estero chiudere sede
fratello : grande frate italia musulmano convento sole reality massone loggia
gemello : polsino camicia oro zodiaco segno torre letto muscolo oroscopo ascendente zodiacale costellazione polso
gemello : ospedale
genero : energia codice password corrente confusione reddito file calore
girello : vitello carne arrosto tonnato manzo anziano taglio fetta
lettino : spiaggia ombrellone solare massaggio psicanalista mare bagnino medico
madre : lievito scheda teresa natura lingua superiora perla patria scena batterico aceto casa idea suora clarissa
madre : badessa convento monaca
madrina : festival evento nave varo serata venezia manifestazione fata
materno : scuola lingua istinto suolo terra dialetto idioma patria
matrimonio : azienda fusione sapore banca societario gusto partito interesse
nascere : idea sole fiume problema progetto alleanza guerra governo politica politico partito elettorale elezione voto
nascere : urna parlamento senato ministro sindaco coalizione maggioranza opposizione riforma legge premier stella
nascere : azienda universo
nascita : repubblica stella universo venere impero azienda idea partito governo politica politico elettorale elezione
nascita : voto urna parlamento senato ministro sindaco coalizione maggioranza opposizione riforma legge premier sole
nascita : fiume progetto problema
natale : albero
nato : idea sole fiume problema progetto alleanza guerra governo politica politico partito elettorale elezione voto urna
nato : parlamento senato ministro sindaco coalizione maggioranza opposizione riforma legge premier stella azienda
nato : universo
nonno : caserma recluta naja vigile nanni amaro leva militare
padre : pio santo confessore gesuita costituente frate spirituale patria fondatore chiesa
padrino : mafia film boss duello brando coppola cosca
parto : treno presto vacanza aereo fantasia stasera
paternità : opera quadro attentato idea gol scoperta rivendicare frase
pupo : cantante siciliano teatro marionetta gelato sanremo orlando opera
separazione : potere carriera rifiuto chimico miscela stato chiesa colore
sorella : suora convento luna morte nave lingua monaca società
sposo : causa idea tesi progetto linea teoria proposta filosofia
successione : numero evento
testamento : antico nuovo biblico
tutore : ginocchio ordine polso legge caviglia pianta ortopedico spalla
zio : sam paperone tom bella tibia vanja bergomi

[money]
affare : amore cuore estero tuo
anticipo : arrivare treno orario partita
assegno : compito posto ruolo voto incarico punto premio camera
asta : salto bandiera
aumento : peso temperatura
banca : dati sangue seme organo tempo latte cellula ore dato cordone ombelicale tessuto
bilancio : vittima morto vita incidente ferito stagione idrico positivo
borsa : pelle tracolla spesa gucci termico donna occhio ghiaccio palestra
canone : bellezza estetico letterario pachelbel classico biblico musicale greco
capitale : città roma europeo pena peccato traffico caotico strada quartiere abitare centro piazza italia francia
capitale : regione stato
cassa : acustico frutta birra morto toracico legno stereo
cifra : numero
coniare : termine parola
consumo : droga carburante suolo alcol
conto : rendere tenere rovescia pecora
contributo : scientifico idea
convenienza : matrimonio
costare : fatica vita sacrificio sconfitta sforzo partita lacrima ammettere
credito : scolastico formativo universitario dare voce fiducia esame millantato
debito : scolastico formativo matematica ossigeno sonno riconoscenza tempo latino
deposito : bagaglio autobus calcare munizione
diamante : punta baseball
donare : sangue organo midollo colore
donazione : sangue organo midollo plasma rene avis cornea ovulo colore
fallimento : matrimonio missione personale piano tentativo educativo progetto sentirsi rigore bersaglio gol
fallire : rigore tentativo matrimonio bersaglio gol
fallito : rigore tentativo matrimonio
fattura : malocchio strega mago pregevole ottima togliere artigianale maleficio
grana : padano grattugiare formaggio scaglia pasta rucola foto piantare
guadagnare : tempo terreno fiducia uscita rispetto posizione stima metro
imposta : finestra legno chiudere sveglia persiana password timer regola
incassare : colpo pugno gol sconfitta critica forno fiducia mobile
investimento : pedone mortale stradale treno ciclista auto binario pirata
investire : pedone auto ciclista cane camion gatto strisce treno motorino
liquidazione : liquido
liquidità : liquido
lira : suonare apollo orfeo corda strumento cetra nerone costellazione
lordo : peso
lotto : terreno edificabile produzione vaccino scarpa difettoso pittore
mazzetta : martello muratore colore campione giornale scalpello porta vernice
mercato : calcio
milione : persona abitante volta
miseria : porca pianta erba morale umano accidenti maledetto squallore
mutuo : soccorso aiuto rispetto consenso accordo scambio sostegno appoggio
offerta : lavoro pace
oro : medaglia olimpico capello cuore silenzio tenerezza ragazzo età
pagare : conseguenza errore colpa pena fio crimine peccato vita pegno offesa torto affronto sgarbo
patrimonio : unesco genetico artistico culturale umanità boschivo storico naturale
percentuale : voto batteria
pizzo : merletto nero vestito barba sposa mutanda centrino ricamo
povero : cane diavolo nonno grasso sale gatto cristo anima spirito
povertà : spirito
prelevare : sangue campione tessuto organo bambino ostaggio acqua dna
prelievo : sangue
premio : nobel oscar strega letterario
prestare : attenzione soccorso giuramento aiuto servizio orecchio libro penna ascolto
prestito : libro biblioteca calciatore linguistico attaccante parola inglese quadro
prezzo : successo libertà gloria sangue vita fama guerra errore
quota : alto montagna volo aereo metro altitudine rosa
rendimento : scolastico motore atleta energetico caldaia giocatore alunno termico
ricchezza : interiore lessicale culturale spirituale animo dettaglio sapore linguaggio
ricco : vitamina fibra proteina sapore menù storia fantasia ferro dettaglio calcio
ricevuta : lettera mail telefonata notizia ritorno educazione visita chiamata
riciclaggio : plastica carta rifiuto vetro differenziata lattina materiale ambiente
riscatto : sociale morale squadra sconfitta orgoglio voglia personale partita
riscuotere : successo applauso consenso simpatia interesse fiducia ammirazione approvazione
risparmiare : fiato energia vita tempo forza fatica critica acqua dettaglio
rubare : cuore bacio palla scena tempo
saldare : ferro
saldo : nervo principio timone presa tenere ferro tubo legame
scommettere : piovere
scontato : finale risposta
spendere : parola energia
spesa : energia vita tempo giornata parola fatica gioventù
sprecare : tempo acqua cibo occasione fiato
spreco : tempo acqua cibo occasione fiato
tesoro : amore caccia mio caro dolce
tributo : band concerto omaggio sangue musicale artista queen cantante
usura : gomma freno pneumatico tempo segno suola cartilagine motore
valere : pena regola
versamento : pleurico ginocchio sangue liquido petrolio sinoviale polmone articolare
zecca : cane puntura

[horror]
affogare : caldo gelato caffè debito
ammazzare : tempo noia zanzara fatica caffè lavoro mosca maiale
anima : gemello festa metallo
apparizione : madonna televisivo lourdes pubblico fatima breve film mariano
atroce : vestito cucina cibo traffico prezzo voto tempo pizza gusto fame caldo talento
bambola : circo giocare bambina barbie festa
bara : carte poker gioco esame dado partita briscola
boia : freddo caldo mondo fame male cane faus fatica
brivido : freddo febbre piacere velocità emozione canzone finale gol
buio : albero ombrellone fresco cioccolato lampadina occhiali
clown : circo giocare bambina barbie festa
coltello : pane forchetta cucina
creatura : dolce tenero piccolo
dannato : traffico sveglia lunedì computer pioggia poeta
demone : gioco socrate scrittura alcol ambizione gelosia velocità interiore
diavolo : milan povero pollo tasmania rossonero avvocato capello prada
divorare : pizza libro panino torta
evocare : ricordo infanzia
fantasma : città scrittore gol formaggino azienda società governo arto
follia : prezzo amore
gotico : cattedrale stile arco architettura duomo carattere chiesa guglia
gridare : stadio gol mamma tifoso gioia prof moda vittoria
grido : stadio gol mamma tifoso gioia prof moda vittoria
incubo : traffico esame burocrazia cucina parcheggio trasloco matematica fila lunedì mutuo
infernale : caldo traffico rumore ritmo giornata chiasso coda baccano dante ufficio
inferno : traffico dante canto caldo ufficio giornata vita coda
infestato : zanzara topo erbaccia formica pulce scarafaggio squalo cimice
killer : instinct app zanzara pianta prezzo batterio caldo area
maledetto : traffico lunedì sveglia computer pioggia poeta
maniaco : pulizia ordine controllo precisione igiene dettaglio palestra puntualità
massacro : esame partita interrogazione gioco critica derby verifica fiscale calcio squadra campionato gol rigore stadio
massacro : arbitro attaccante portiere tennis gara doppietta classifica allenatore juve inter milan
medium : taglia large small maglietta cottura bistecca size misura
mezzanotte : capodanno messa spaghetti
mistero : fede rosario
mordere : mela panino cane
morso : mela panino cane
morte : noia annoiarsi presunta assicurazione certificato stella cellulare
morto : stanco fame sonno mar punto peso telefono binario tempo angolo natura lingua batteria
mostro : bravura sacro foto documento intelligenza simpatia ecologico talento strada calcio partita squadra campionato
mostro : gol rigore stadio arbitro attaccante portiere tennis gara derby doppietta classifica allenatore juve inter
mostro : milan matematica algebra formidabile fisica latino scacchi volante
mostruoso : talento fame prestazione cifra debito bravura memoria ritardo vestito prezzo traffico tempo voto gusto caldo
mostruoso : pizza
ombra : albero ombrellone fresco cioccolato lampadina occhiali dubbio vino
orrendo : vestito cucina cibo traffico prezzo voto tempo pizza gusto fame caldo talento
orribile : vestito cucina cibo traffico prezzo voto tempo pizza gusto fame caldo talento
oscuro : albero ombrellone fresco cioccolato lampadina occhiali
osso : cane brodo duro seppia
pagliaccio : circo giocare bambina barbie festa
paletto : fissare recinzione slalom mettere governo parcheggio tenda trattativa
panico : borsa mercato attacco esame maniglione vendita ansia ritardo
paura : esame sbagliare volare perdere bello fico gol dentista
posseduto : casa auto terreno azione titolo immobile quota
ragno : solitario pesca esca
rito : caffè matrimonio civile abbreviato
rituale : caffè matrimonio civile abbreviato
sangue : analisi donare prelievo gruppo bistecca blu naso pressione esame
scheletro : armadio anatomia edificio osso dinosauro cemento struttura museo progetto palazzo
sepolto : tesoro libro lavoro neve ricordo città carta cassetto
seppellire : osso ascia tesoro passato rancore cavo compito risata
soffocare : caldo gelato caffè debito
spaventoso : prezzo ritardo fame traffico velocità cifra caldo debito vestito cucina cibo voto tempo pizza gusto talento
spettro : luce autistico colore elettromagnetico ampio frequenza antibiotico crisi
spirito : squadra santo battuta alcol patata iniziativa ciliegia natalizio sportivo
strage : cuore bocciato esame donna birillo pasticcino ragazza voto calcio partita squadra campionato gol rigore stadio
strage : arbitro attaccante portiere tennis gara derby doppietta classifica allenatore juve inter milan
strega : premio liquore colpo romanzo benevento suocera finalista schiena
terrore : ritardo esame dentista volare aereo interrogazione tassa
tomba : alberto sci slalom silenzio muto segreto etrusco faraone
tortura : lezione scarpa dieta attesa caldo dentista tacco riunione
tremare : freddo terra febbre
troll : internet social commento forum twitter russo bannare chat
uccidere : tempo noia batterio zanzara partita germe speranza caldo caffè mosca
urlare : stadio gol mamma tifoso gioia prof moda vittoria
urlo : stadio gol mamma tifoso gioia prof moda vittoria
vampiro : energetico fisco banca
verme : solitario pesca esca
vittima : truffa incidente scherzo moda
zombi : sonno lunedì mattina
zombie : sonno sveglia stanco lunedì mattina

[fashion]
abito : roma milano lontano vicino centro campagna mentale qui città piano distante fuori periferia via paese solo
accessorio : auto cucina bagno cellulare pena costo ricambio reato
anello : catena saturno stadio
anfibi : rana rospo rettile salamandra mezzo stagno sbarco tritone
armadio : scheletro
basco : paese bilbao lingua popolo separatista spagna eta ciclista
bermuda : triangolo isola oceano nave atlantico arcipelago mistero aereo
borsa : studio valori milano titolo crollare wall spesa ghiaccio azione prezzo mercato economia economico finanziario
borsa : fiscale banca debito tassa euro inflazione azienda vendita bilancio commercio soldo valore nero crollo scendere
borsa : salire calare rialzo ribasso chiudere indice
bottone : premere stanza ascensore attaccare rosso cliccare schiacciare sito
calza : befana carbone dolce camino pennello esempio epifania cavo
camerino : attore teatro cantante marche università terremoto diva palco
capelli : angelo
cappello : prete fungo introduttivo articolo chiodo brasato porcino
cappuccio : brioche cornetto penna bar cavolo schiuma caffè colazione
cerniera : porta anta centrocampo sportello finestra mobile cigolare olio
ciabatta : pane presa elettrico multipresa spina panino farina forno
cilindro : motore
cinghia : motore tirare
cintura : sicurezza nera karate judo asteroidi urbano fuoco nero asteroide
collana : libro editoriale editore volume romanzo tascabile poesia fumetto
colletto : bianco dente pianta blu gengiva radice crimine impiegato
collezione : francobollo moneta figurina quadro farfalla
costume : usi buon malcostume usanza società
cucire : ferita bocca chirurgo punto rapporto accordo labbro taglio
cucito : bocca ferita
cuffia : musica
diesel : motore auto benzina gasolio euro pieno vin macchina
divisa : torta classe città famiglia parte metà estera opinione
elastico : orario mente
elegante : soluzione dimostrazione prosa gesto teoria ristorante dribbling palazzo teorema quartiere
eleganza : soluzione dimostrazione teorema quartiere palazzo
etichetta : discografico bottiglia
fiocco : neve avena latte
firmato : contratto assegno accordo documento
frangia : estremista partito violento tifoso radicale minoritario ultras movimento
gioiello : tecnologia borgo gol
guanto : sfida forno lattice portiere chirurgo paraffina boxe baseball
indossare : sorriso
lana : vetro roccia acciaio caprina pecora tosare isolante rey
maglia : rete catena rosa calciatore azzurra nazionale ferro larga
manica : canale tunnel vento idiota ladro larga inghilterra attraversare
manichino : crash test rianimazione pittore prova soccorso chirico legno
mantello : terrestre crosta cavallo nucleo neve magma pelo invisibilità
marca : bollo
marchio : auto bollo
marsupio : canguro koala cucciolo neonato opossum bebè femmina piccolo
moda : statistica media mediana valore frequenza distribuzione dato calcolo
modella : argilla creta vaso scultore plastilina corpo cera pongo matematico auto fiscale
modello : matematico auto fiscale creta argilla
nudo : verità occhio
orlo : baratro crisi bicchiere precipizio fallimento burrone pieno collasso
orologio : parete campanile ora biologico
passerella : legno ponte pedonale barca fiume spiaggia disabile nave
pelliccia : volpe orso gatto animale folto lupo muta cucciolo
perla : saggezza ostrica
piumino : letto matrimoniale polvere spolverare pioppo coperta sacco
pizzo : mafia pagare commerciante estorsione racket barba calabro monte
profumo : caffè torta pane fiore soldo sugo arrosto
puma : felino
raso : suolo cucchiaio terra erba bicchiere zero cucchiaino città
risvolto : politico vicenda copertina psicologico inquietante legale positivo libro
sandalo : legno profumo incenso olio essenza candela aroma albero
scarpetta : sugo pane piatto ragù intingolo mollica cenerentola
sfilare : corteo portafoglio carro militare manifestante
sfilata : carro carnevale militare alpino banda trattore corteo maschera portafoglio manifestante
smalto : dente ceramica vernice perdere ringhiera dentale pennello carie
stirare : muscolo coscia polpaccio pedone gamba tendine pasta moto
stivale : italia penisola gatto sud regione nord puglia
stoffa : campione leader talento capo ragazzo artista vincente manageriale
strappato : muscolo foglio
stringa : codice carattere teoria
tacco : gol colpo italia puglia assist alzare salento
taglia : pane capello erba legna bandito ricercato torta tassa corto cipolla albero
tendenza : politico mercato
tessuto : muscolare adiposo sociale urbano connettivo nervoso osseo produttivo economico
tinta : parete muro
top : classifica
toppa : chiave serratura gomma mettere porta bici buco errore
trucco : magia mago carte carta prestigiatore
tuta : blu spaziale
uniforme : moto colore rettilineo strato superficie distribuzione cottura velocità
valentino : rossi san moto parco festa torino pilota rodolfo
velo : zucchero pietoso tristezza cipolla nebbia
veste : ufficiale presidente grafica legale testimone editoriale ruolo sindaco
zeppa : piena gente errore sala valigia legno tavolo porta
