# What Italian verbs take after them, and which take essere. Model-labelled.

[verb intr]
abbaiare abbondare abdicare abusare accadere accanire accedere accondiscendere acconsentire accorgere accorrere
addentrare aderire affiorare affluire agire aleggiare alludere ambire ammalare ammiccare ammontare andare annaspare
annuire ansimare apparire appartenere appassire approdare approfittare arrabbiare arrancare arrendere arrivare arrossire
assomigliare astenere attecchire atterrare avvalere avvenire badare baluginare balzare barare barcollare bastare belare
bighellonare bisticciare bivaccare boccheggiare brancolare brillare brindare brulicare cadere camminare campare capitare
capitolare cascare cazzeggiare cenare chiacchierare cigolare cinguettare ciondolare circolare civettare coesistere
coincidere collaborare collassare collimare combaciare comparire competere concorrere confabulare confluire congiurare
congratulare consistere contribuire convergere conversare convivere cooperare corrispondere cospirare crepare crepitare
crollare culminare debuttare decadere decedere decollare decorrere decrescere defluire degenerare delirare deperire
derivare desistere dialogare diffidare digiunare dilagare diluviare dimagrire dimorare dipendere discendere disobbedire
dispiacere dissentire divagare divampare divergere divorziare dormire dubitare duellare durare eccellere echeggiare
emergere emigrare entrare equivalere esistere esitare esordire espatriare esplodere esultare evaporare farneticare
faticare fidare fioccare fiorire flirtare fluire fluttuare fremere frignare fruire frusciare fungere funzionare
fuoriuscire galleggiare galoppare gareggiare gattonare gemere germogliare gesticolare giacere gioire giovare gironzolare
giungere gocciolare gorgogliare gracchiare gracidare grandinare gravare gravitare grugnire guaire imbattere immigrare
impadronire impallidire impazzire imperversare imprecare incazzare incespicare inciampare incombere incorrere
indietreggiare indugiare infierire influire inginocchiare insistere insorgere interagire intercedere intercorrere
interferire intervenire inveire irrompere lagnare lampeggiare latrare lievitare litigare lottare luccicare marciare
marcire mentire miagolare migrare militare mirare morire muggire nascere naufragare navigare nevicare nidificare nitrire
nuocere nuotare obbedire occorrere ondeggiare optare oscillare ostinare oziare parere partecipare parteggiare partire
passeggiare pattinare peccare pedalare penare pentire perire permanere pernottare perseverare persistere pervenire
piacere piagnucolare piombare piovere piovigginare planare polemizzare poltrire pranzare prevalere primeggiare procedere
progredire proliferare propendere prosperare protestare provenire provvedere pullulare pulsare puzzare rabbrividire
ragionare ragliare reagire recedere regnare regredire remare resistere restare riapparire ribellare ricadere ricomparire
ricorrere ridacchiare ridere riemergere rientrare rimanere rimbalzare rimbombare rinascere rincasare rincrescere
ringhiare rinunciare risiedere risorgere risplendere ristagnare risultare risuonare ritornare riuscire ronzare ruggire
russare salpare saltellare sanguinare sbadigliare sbandare sbocciare sbottare sbraitare sbucare sbuffare scadere
scalpitare scappare scarseggiare scaturire scherzare sciare scintillare scioperare scivolare scodinzolare scomparire
sconfinare scoppiare scorrazzare scricchiolare sembrare serpeggiare sfiorire sfociare sfrecciare sgattaiolare
sghignazzare sgobbare sgorgare sguazzare simpatizzare singhiozzare slittare sobbalzare soccombere sogghignare
soggiornare somigliare sonnecchiare sopperire sopraggiungere soprassedere sopravvivere sorgere sorridere sospirare
sostare sottostare sparire sparlare spettare splendere spopolare sprofondare squillare stare starnutire stentare
stridere strisciare subentrare succedere suicidare sussistere sussultare svanire svenire svettare svolazzare tardare
telefonare tentennare tergiversare titubare tornare tossire traballare traboccare tramontare transitare trapelare
trasalire traslocare tremare trionfare troneggiare trottare tuonare ubbidire ululare uscire usufruire vacillare
vagabondare vagare vaneggiare venire vergognare vertere viaggiare vigilare vivacchiare volare volteggiare zampillare
zoppicare

[verb unaccusative]
accadere accorrere affiorare affluire affogare affondare ammontare ammuffire ammutolire andare annegare apparire
appartenere appassire approdare arretrare arrivare arrossire arrugginire atterrare aumentare avanzare avvampare avvenire
balzare bastare bisognare bruciare cadere calare cambiare capitare cascare cessare coincidere cominciare comparire
confluire congelare consistere continuare convenire correre costare crepare crescere crollare culminare decadere
decedere decollare decrescere defluire degenerare derivare dilagare dimagrire diminuire dipendere discendere dispiacere
divampare divenire diventare durare emergere emigrare entrare equivalere esistere espatriare esplodere essere evadere
evaporare fallire filare finire fiorire fluire fuggire fuoriuscire gelare germogliare ghiacciare giacere giovare
giungere grandinare guarire immigrare impallidire impazzire importare inciampare incorrere ingrassare iniziare
inorridire insorgere interessare intervenire invecchiare lievitare mancare marcire maturare migliorare migrare montare
morire mutare nascere naufragare nevicare occorrere parere partire passare peggiorare penetrare perire permanere
pervenire piacere piombare piovere precipitare prevalere procedere progredire proseguire provenire raddoppiare regredire
restare resuscitare retrocedere riapparire ricadere ricominciare ricomparire ricorrere ridiscendere riemergere rientrare
rimanere rimbalzare rimbambire rinascere rincasare rincrescere ringiovanire rinvenire ripartire risalire risorgere
risultare risuscitare ritornare riuscire rotolare salire salpare saltare sbarcare sbiadire sbocciare sbucare scadere
scappare scattare scaturire scendere schiattare scivolare scomparire scoppiare scorrere sembrare servire sfiorire
sfociare sfuggire sfumare sgattaiolare sgorgare slittare smontare sopraggiungere sopravvivere sorgere sparire spettare
sprofondare spuntare squillare stare subentrare succedere suonare sussistere svanire svenire terminare toccare tornare
tramontare trapelare trascorrere triplicare uscire valere variare venire vivere volare

[verb needs_obj]
abbandonare abbracciare abolire accogliere accompagnare accusare acquisire adorare adottare afferrare affidare
affrontare aggiungere allestire alzare amare ammazzare ammirare annullare apportare apprezzare assegnare attirare
attraversare attribuire avere avvolgere buttare catturare causare citare coinvolgere collegare collocare colpire
commettere compiere comporre concedere conferire conquistare consegnare conservare considerare contattare contenere
coprire costituire costringere costruire creare dare dedicare definire depositare descrivere determinare detestare
difendere diffondere dimostrare dire distruggere effettuare elencare eliminare emettere escludere eseguire esercitare
esprimere estrarre evitare fare favorire fissare fondare formare fornire garantire generare gestire gettare identificare
illustrare implicare imporre includere incontrare indicare individuare indossare infliggere inserire installare
intraprendere introdurre inviare istituire lanciare lasciare limitare mandare mantenere meritare mettere modificare
mostrare nascondere nominare occupare odiare offrire organizzare ospitare ottenere paragonare percorrere porre portare
posare possedere preferire prendere preparare presentare prestare prevedere privare procurare produrre promuovere
pronunciare proporre proteggere provocare raccogliere rafforzare raggiungere rappresentare realizzare recare regalare
rendere respingere restituire ricavare ricevere richiedere riconoscere ridurre riempire riguardare rimuovere rinchiudere
ritenere rivelare rivolgere scatenare sconfiggere sfruttare sollevare sopportare sorprendere sostenere sostituire
sottolineare sottoporre sottrarre spostare stabilire stringere subire superare suscitare sviluppare svolgere tenere
togliere trarre trascinare trasferire trasformare trasportare trattenere trovare uccidere usare utilizzare valorizzare
violare

[verb dative]
accadere andare appartenere bastare capitare convenire costare dispiacere dolere garbare giovare
girare? importare interessare mancare nuocere occorrere parere pesare piacere premere prudere restare rimanere
rincrescere risultare seccare sembrare servire sfuggire spettare succedere toccare

[verb takes_inf]
adorare amare ascoltare bastare bisognare convenire costare desiderare detestare dispiacere dovere fare giovare gradire
guardare importare intendere interessare lasciare occorrere odiare osare osservare parere piacere potere preferire
sapere sembrare sentire servire significare solere toccare udire urgere vedere volere

[verb takes_clause]
accadere accettare accorgere affermare aggiungere ammettere annunciare apprendere aspettare assicurare attendere
augurare auspicare avvertire avvisare bastare bisognare capire capitare chiarire chiedere comprendere comunicare
concludere confermare confessare considerare consigliare constatare controllare convenire credere decidere dedurre
desiderare dichiarare dimenticare dimostrare dire dispiacere domandare dubitare esigere evitare fingere garantire
giurare gridare guardare ignorare immaginare imparare impedire importare indovinare informare insegnare insistere
intuire ipotizzare lasciare leggere mostrare negare notare occorrere ordinare osservare parere pensare permettere
precisare preferire pregare pretendere prevedere promettere proporre provare raccontare ribadire riconoscere ricordare
riferire ripetere rispondere risultare ritenere rivelare sapere scommettere scoprire scordare scrivere segnalare
sembrare sentire significare sognare sospettare sostenere sottolineare sperare spiegare stabilire succedere suggerire
supporre sussurrare temere trovare urlare valutare vedere verificare volere
