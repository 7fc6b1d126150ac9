# Ordinary readings of Italian words that the other lists give only in another class or as rare. Model-labelled.

[adj]
abbonato abitato accessorio addetto adolescente affiliato aggravante alleato allegato amante antagonista anulare
artigiano aspirante assassino auricolare autodidatta ballerino bandito buffone burlone cannibale centenario certificato
ciccione cinquantenne coatto coglione combattente concentrato concorrente condizionale conduttore contadino contenuto
contingente convivente cornuto creatore dato derivato diciottenne digestivo dilettante dipendente diplomato dirigente
discendente distruttore docente drogato eletto emittente esordiente evaso fallito felino fidanzato finalista fino
fondatore forestiero fossile fumatore guerriero imbroglione immigrato indagato innovatore iscritto ispiratore latitante
laureato lavoratore liberatore maniaco marziano maschio mercenario meridiano migrante miliardario milionario militante
missionario molare nano neonato nomade omicida organizzatore partecipante partigiano pedofilo pendolare penitenziario
pensionato pentito pervertito porco portatore praticante predatore prescelto prigioniero principiante produttore
proletario promotore protagonista protettore provocatore quarantenne quindicenne ricercato riformatore rivelatore
secchione sedicenne sognatore solista somaro sopravvissuto sottomarino specialista suicida supplente titolare
tossicodipendente traditore trentenne vagabondo vedovo ventenne vestito veterinario vincitore zingaro

[adj invariable]
freelance hippie nerd ninja single

[noun m]
alimentare annesso attivo canonico commerciale completo corto direttivo equivalente falso fido fluido ibrido illecito
inedito infinito laterale massiccio medio misto mondiale negativo nudo omonimo parallelo passivo portatile positivo
preliminare radicale solido solitario tessile tondo tricolore vano vegetale

[noun m mass]
armeno bagnato barocco catalano coreano croato danese digitale infinito marcio norvegese serbo sporco ungherese

[noun f]
costante provinciale statale

[noun gendered human]
alpino armeno australiano austriaco britannico catalano congiunto contemporaneo coreano creativo croato disperato
emiliano informatico israeliano malvagio privilegiato religioso serbo siriano sovietico teorico umano universitario

[noun m f human]
assente danese folle infame liberale ligure meridionale miserabile mortale norvegese occidentale orientale simile
superiore ungherese veronese

[noun m invariable]
fantasy horror

[noun m f human invariable]
trans

[noun m human]
maggiore
