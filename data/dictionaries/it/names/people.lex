# Italian names of people, characters and brands. Model-labelled.

[name given m]
abramo achille adamo adolfo adriano agostino alberto aldo alessandro alessio alex alfio alfonso alfredo alvaro ambrogio
amedeo amerigo andrea angelo aniello anselmo antonello antonino antonio arcangelo armando arnaldo arrigo arturo attilio
augusto aurelio baldassarre bartolomeo basilio battista benedetto beniamino benito beppe bernardo biagio bruno calogero
camillo carlo carmelo carmine cesare christian ciccio cirillo ciro claudio clemente corrado cosimo costantino cristian
cristiano cristoforo damiano daniele danilo dante dario davide demetrio diego dino domenico donato duccio edmondo
edoardo eduardo efisio egidio elia elio emanuele emiliano emilio enea ennio enrico enzo erasmo ercole ermanno ermete
ernesto ettore eugenio ezio fabiano fabio fabrizio fausto fedele federico felice ferdinando fernando ferruccio filiberto
filippo fiorenzo flavio folco fortunato francesco franco fulvio furio gabriele gaetano gaspare gastone gavino gennaro
gerardo geremia germano gerolamo giacinto giacomo giambattista giampaolo giampiero gian giancarlo gianfranco gianluca
gianluigi gianmarco gianmaria gianni gigi gilberto gino gioacchino gioele giordano giorgio giosuè giovanni girolamo
giuliano giulio giuseppe goffredo graziano gregorio gualtiero guglielmo guido gustavo iacopo ignazio igor ilario
innocenzo ippolito isacco isidoro italo ivan ivano ivo jacopo lamberto lapo lazzaro leandro lello leo leonardo leone
leopoldo libero lino livio lodovico lorenzo loris luca luciano lucio ludovico luigi manfredi manlio manuel marcello
marco mariano marino mario martino massimiliano massimo matteo mattia maurizio mauro michelangelo michele mimmo mirco
mirko modesto moreno nando nanni natale nazario nello nereo nestore niccolò nico nicola nicolò nino nunzio oliviero omar
onofrio orazio oreste orlando oscar osvaldo ottaviano ottavio ottone paolo pasquale patrizio peppe peppino pier pierino
pierluigi piero pierpaolo pietro pino pio pippo placido primo quinto quirino raffaele raffaello raimondo raniero raul
remo renato renzo riccardo rinaldo rino roberto rocco rodolfo rolando romano romeo romolo rosario ruggero sabino
salvatore salvo samuele sandro sante santino saverio sebastiano sergio severino silvano silvestro silvio simone siro
stefano tancredi tarcisio teodoro tiberio tito tiziano tobia tommaso toni tonino totò tullio ubaldo ugo ulisse umberto
urbano valentino valerio valter vasco vincenzo virgilio vito vittorio walter zaccaria zeno

[name given f]
ada adelaide adele adriana agata agnese aida alba alberta alda alessandra alessia alice alma amalia amanda ambra amelia
angela angelica angelina anita anna annalisa annamaria annarita antonella antonia antonietta arianna asia assunta
augusta aurelia aurora azzurra barbara beatrice benedetta berta bianca brigida bruna camilla carla carlotta carmela
carmen carola carolina caterina cecilia celeste chiara cinzia clara clarissa claudia clelia clotilde concetta cornelia
costanza cristiana cristina dafne dalila daniela daria debora deborah delia diana diletta dina domenica donatella dora
doriana dorotea edda elda elena eleonora elettra eliana elisa elisabetta eloisa elsa elvira emanuela emilia emma enrica
enza erica erika erminia ersilia ester eugenia eva evelina fabiana fabiola fausta federica fernanda fiamma fiammetta
filomena fiorella fiorenza flaminia flavia flora franca francesca fulvia gabriella gaia gelsomina gemma germana gertrude
giada gianna gigliola gilda gina ginevra gioia giorgia giovanna gisella giuditta giulia giuliana giulietta giuseppina
giusy gloria grazia graziella greta ida ilaria ilenia imma immacolata ines iolanda irene iris irma isabella isotta ivana
jessica katia lara laura lavinia lea leda lella letizia lia lidia liliana lina linda lisa livia loredana lorella lorena
lorenza loretta luana lucia luciana lucilla lucrezia ludovica luigia luisa maddalena mafalda manuela mara marcella
margherita maria mariangela marianna mariella marilena marina marinella marisa marta martina marzia matilde maura
melania melissa michela micol milena mina miranda mirella miriam moira monica morena nadia natalia nicole nicoletta nina
nives noemi nora norma nunzia ofelia olga olimpia olivia ombretta oriana orietta ornella orsola ottavia palmira pamela
paola paolina patrizia penelope perla piera pina priscilla rachele raffaella ramona rebecca regina renata rita roberta
romina rosa rosalba rosalia rosanna rosaria rosetta rosina rossana rossella sabina sabrina samanta samantha sandra
santina sara selene serafina serena silvana silvia simona simonetta sofia sonia stefania stella susanna sveva tamara
tania tatiana teodora teresa tina tiziana tosca ursula valentina valeria vanda vanessa vanna vera veronica vincenza
viola violetta virginia vittoria viviana wanda ylenia zaira zita zoe

[name family]
agnelli alfano alfieri alighieri allegri amato ancelotti andreotti antonioni ariosto armani baggio baglioni balotelli
barbieri baresi baricco barone bartali basile bassi battaglia battiato battisti baudo bellini bellucci benedetti benigni
berlinguer berlusconi bernardi bersani bertolini bertolucci bianchi bianco boccaccio bocelli bongiorno bonino bonolis
borgia borsellino bossi brambilla bruno buffon buzzati calvino camilleri cannavaro caputo carbone carducci carrà caruso
casini cattaneo cavour celentano ciampi collodi colombo conte conti coppi coppola cossiga costa costantini costanzo
craxi dalla deledda donati donizetti draghi eco einaudi esposito fabbri falcone fallaci farina fellini fermi ferrante
ferrara ferrari ferraro ferrero ferretti ferri fini fiore fiorello fontana foscolo fumagalli galilei galli gallo
garibaldi gassman gatti gentile gentiloni giolitti giordano giuliani goldoni gonzaga gramsci grassi grasso greco grillo
guccini guerra leone leopardi letta levi ligabue lippi locatelli lombardi lombardo longo loren machiavelli magnani
maldini mancini mancuso manfredi manzoni marchetti marconi mariani marini marino maroni martinelli martini martino
mastroianni mattarella mazza mazzini mazzola medici melis meloni messina milani modugno montale montanari montanelli
montessori monti morandi morante moratti moravia morelli moretti moro morricone mussolini nannini napolitano negri neri
olivetti orlando paganini pagano palmieri palumbo pannella pantani parisi pascoli pasolini pausini pavarotti pavese
pellegrini pellegrino pertini petrarca pinna pirandello piras pirlo pozzi prodi provenzano puccini quasimodo ramazzotti
renzi ricci riina rinaldi riva rivera rizzi rizzo rodari romano rossellini rossetti rossi rossini rota ruggiero russo
saba sacchi sala salgari salvini sanna santoro sartori saviano savoia scalfaro sciascia serra sforza silvestri sinner
sordi sorrentino spalletti svevo tasso testa togliatti tognazzi tomba tornatore toscanini totti trapattoni tremonti
trevisan troisi ungaretti valentini vanoni veltroni venditti verdi verdone verga versace villa villaggio visconti vitale
vitali vivaldi volta zalone zanella zanetti zoff

[name figure]
abele achille ade afrodite allah amleto annibale apollo archimede aristotele arlecchino atena attila bacco befana
bernini biancaneve botticelli budda buddha caino caligola canova cappuccetto caravaggio carlomagno casanova cenerentola
cicerone cleopatra colombina cristo cupido dante diabolik dio donatello edipo enea ercole fantozzi fedez galileo
geppetto gesù giotto giove giuda giunone icaro jovanotti lucifero madonna maometto marte mercurio mina minerva minnie
modigliani montalbano mosè napoleone nerone nettuno noè omero orfeo otello ovidio pantalone paperino paperone pinocchio
pippo pitagora platone pluto plutone pollicino poseidone pulcinella sandokan satana saturno seneca socrate spartaco tex
tiziano topolino totò traiano ulisse urano vasco venere zeus zorro zucchero

[name brand]
alfa alitalia ansa aperol aprilia armani atalanta autogrill barilla bauli benetton bocconi bulgari campari cgil conad
confindustria coop ducati einaudi enel eni esselunga feltrinelli fendi ferrari ferrero fiat fiorentina frecciarossa
galbani genoa gucci illy inps inter istat italo juve juventus lamborghini lancia lavazza lazio maserati mediaset milan
mondadori nato nutella onu parmalat peroni perugina piaggio pirelli prada rai rizzoli sampdoria sanremo sky telecom tim
treccani trenitalia udinese unicredit valentino versace vespa

[name full]
adriano_celentano alberto_sordi aldo_moro alessandro_magno alessandro_manzoni andrea_bocelli babbo_natale bud_spencer
cappuccetto_rosso carlo_magno cristoforo_colombo dante_alighieri de_andré de_filippo de_gasperi de_luca de_rossi de_sica
del_piero di_maio ennio_morricone enzo_ferrari eros_ramazzotti federico_fellini francesco_totti galileo_galilei
gesù_cristo giacomo_leopardi gianni_morandi giorgia_meloni giorgio_armani giulio_cesare giuseppe_garibaldi
giuseppe_verdi italo_calvino laura_pausini leonardo_da_vinci luciano_pavarotti lucio_battisti lucio_dalla
luigi_pirandello marco_polo massimo_troisi matteo_renzi monica_bellucci padre_pio pippo_baudo primo_levi raffaella_carrà
roberto_baggio roberto_benigni san_francesco sergio_leone sergio_mattarella silvio_berlusconi sofia_loren sophia_loren
terence_hill tiziano_ferro umberto_eco valentino_rossi vasco_rossi

[name given m]
fido fuffi pluto pippo paperino topolino birillo gian pier gianni gigi beppe peppe peppino totò nino toni mimmo ciro
[name family]
volonté montalcini gassman tognazzi manfredi magnani mastroianni troisi verdone sorrentino tornatore zalone pausini ramazzotti
battiato guccini venditti modugno morandi vanoni sinner pellegrini pantani coppi bartali bergoglio pertini cavour
esposito ricci marino greco gallo costa giordano mancini rizzo lombardi moretti barbieri fontana santoro mariani rinaldi
caruso ferrara galli martini leone longo martinelli vitale serra coppola marchetti parisi villa ferraro fabbri bianchini
