# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[animals]
alpaca apu bufeo cantuta chihuaco cocha cuculí friaje gallinazo guanay huaico huanchaco huarango huayco ichu molle
nevado otorongo pericote puna puquio queñua ronsoco sachavaca sajino suri taruca totora vizcacha zancudo

[animals weak]
andén cóndor llama vicuña

[beach]
ancón chicama colán costa_verde huanchaco máncora pucusana punta_hermosa punta_sal

[beach weak]
asia

[city]
barriada berma breña brevete carabayllo chacra chorrillos chosica coaster combi custer cúster gamarra huaca jesús_maría
jirón la_molina la_victoria larcomar lince llanta los_olivos lurigancho maletera miraflores mototaxi óvalo pachacámac
pueblo_joven pueblo_libre rompemuelle san_borja san_isidro serenazgo surquillo tranquera villa_el_salvador

[city weak]
ate barranco bodega callejón carro cochera colectivo comas cono grifo magdalena malecón micro papeleta paradero pista
placa quinta surco tambo tico timón ventanilla vereda

[dance]
charango diablada huaino huaylarsh huaylas huayno landó marinera morenada quena quijada saya tecnocumbia tondero
tunantada yaraví zamacueca zampoña

[dance weak]
cajón festejo peña vals

[drinks]
acholado algarrobina bembos calientito cañazo cañita chicha_morada cusqueña donofrio emoliente field huasca inca_kola
jora kola_real masato muña norkys pilsen pisco_sour quebranta sorbete yonque

[drinks weak]
bomba capitán chicha gaseosa gloria pisco resaca sublime trago

[fashion]
arete bividí bivirí calzón canguro casaca chalina chimpún chompa chullo ganchito lliclla lompa pasador ropa_de_baño
sayonara taba terno truza

[fashion weak]
buzo gancho polo yanqui

[food]
acevichado adobo aguadito aguaje aguaymanto ají_amarillo ají_de_gallina ají_limo anticuchería anticuchero anticucho
apanado arroz_chaufa bembos betarraga beterraga bitute broaster bróster butifarra cabrito cachanga caigua calentado
camu_camu canchita cañihua capulí carapulcra cau_cau caucau causa_limeña cebiche cebichería cecina ceviche cevichería
cevichito chactado champús chancaca chancay chancho chanfainita charqui chaufa chicharrón chicharroncito chicharronería
chifa chifle chilcano chirimoya chocoteja choncholí choritos chuño chupete cocona cojinova conchas_negras concolón
cremolada culantro cusqueña cuy donofrio escabeche estofado field frejol frejol_colado frejolada gastón_acurio
granadilla huacatay huancaína humita inca_kola inchicapi jalea jama juane juguería keke king_kong kion kiwicha kola_real
leche_de_tigre locro lomo_saltado lúcuma maca manjarblanco maracuyá marciano mashua mazamorra menestra mondonguito
mostrito mote norkys ocopa olluco olluquito pacae pachamanca paiche pallar panca panetón papa_huancaína papa_rellena
parihuela patarashca patasca pepián picantería picarón pilsen piqueo pollada pollería poro pota queque quinua rachi
ranfañote raspadilla refrigerio rocoto rocoto_relleno salchipapa sangrecita sánguche sanguchón sauco shambar sillao
solterito sopa_seca sudado tacacho tacu_tacu tacutacu tallarín tamal tamalito tarwi teja tiradito tumbo tuna turrón
vainita virgilio_martínez wantán yuquita

[food weak]
aeropuerto bonito cancha causa chupe combinado combo gloria menú oca saltado seco sublime suspiro yuca

[football]
alianza_lima bicolor blanquirroja chalaca chimpún christian_cueva cienciano claudio_pizarro fulbito gianluca_lapadula
héctor_chumpitaz huacha jefferson_farfán lolo_fernández luis_advíncula matute melgar nolberto_solano paolo_guerrero
pedro_gallese pichanga ricardo_gareca sport_boys sporting_cristal taba teófilo_cubillas vóley

[football weak]
alianza cristal losa universitario

[geography]
abancay áncash apurímac arequipa ayacucho cajamarca callao caral chachapoyas chan_chan chavín chiclayo chimbote chincha
choquequirao colca huacachina huacho huancavelica huancayo huánuco huaral huaraz huascarán ica iquitos jauja juliaca
junín kuélap lambayeque loreto lunahuaná machu_picchu mantaro manu misti moquegua moyobamba nasca ollantaytambo oxapampa
paracas pasco perú písac piura pucallpa rímac sacsayhuamán sullana tacna talara tarapoto tarma ticlio tingo_maría
titicaca trujillo tumbes ucayali urubamba vinicunca

[geography weak]
cañete cusco cuzco lima nazca puno

[history]
alan_garcía alberto_fujimori alejandro_toledo atahualpa ayllu chasqui chullpa curaca dina_boluarte fernando_belaúnde
francisco_bolognesi huaco huáscar inti keiko_fujimori manco_cápac martín_vizcarra miguel_grau mita ñusta ollanta_humala
pachacútec pedro_castillo quipu sipán tahuantinsuyo tumi túpac_amaru viracocha

[history weak]
inca

[home]
batán batea calamina depa estera frazada lavadero lavatorio lejía quincha refrigeradora ropero secador táper tecnopor
terma tomacorriente triplay velador wáter

[home weak]
balón caño foco pita

[literature]
blanca_varela bryce_echenique césar_vallejo josé_maría_arguedas julio_ramón_ribeyro ricardo_palma vargas_llosa

[money]
cachina cutra grati gratificación pollada quina recurseo yapa

[money weak]
boleta china ferro guita junta luca mango planilla sencillo sol vara vuelto

[music]
agua_marina chabuca_granda charango corazón_serrano diablada dina_páucar eva_ayllón gian_marco huaino huaylarsh huaylas
huayno juan_diego_flórez landó libido los_mirlos los_shapis lucha_reyes marinera morenada quena quijada saya susana_baca
tecnocumbia tondero tunantada yaraví yma_sumac zamacueca zambo_cavero zampoña

[music weak]
cajón festejo peña vals

[nature]
alpaca apu bufeo cantuta chihuaco cocha cuculí friaje gallinazo guanay huaico huanchaco huarango huayco ichu molle
nevado otorongo pericote puna puquio queñua ronsoco sachavaca sajino suri taruca totora vizcacha zancudo

[nature weak]
andén cóndor llama vicuña

[party]
chocolatada cortamonte hora_loca jarana juerga parrillada pichanga quino yunza

[party weak]
tono

[politics]
alan_garcía alberto_fujimori alejandro_toledo dina_boluarte fernando_belaúnde francisco_bolognesi keiko_fujimori
martín_vizcarra miguel_grau ollanta_humala pedro_castillo

[produce]
aguaje aguaymanto camu_camu capulí chirimoya cocona granadilla lúcuma maracuyá pacae sauco tumbo tuna

[school]
bica cachimbo engrapador fólder lapicero lonchera palomillada plage plumón ponderado tajador trica

[school weak]
inicial mota nido vacacional

[sports]
alianza_lima bicolor blanquirroja chalaca chimpún christian_cueva cienciano claudio_pizarro fulbito gianluca_lapadula
héctor_chumpitaz huacha jefferson_farfán lolo_fernández luis_advíncula matute melgar nolberto_solano paolo_guerrero
pedro_gallese pichanga ricardo_gareca sport_boys sporting_cristal taba teófilo_cubillas vóley

[sports weak]
alianza cristal losa universitario

[sweets]
champús chancaca chocoteja chupete cremolada frejol_colado keke king_kong manjarblanco marciano mazamorra panetón
picarón queque ranfañote raspadilla teja turrón

[sweets weak]
suspiro

[transport]
barriada berma brevete chacra coaster combi custer cúster huaca jirón llanta maletera mototaxi óvalo pueblo_joven
rompemuelle serenazgo tranquera

[transport weak]
bodega callejón carro cochera colectivo cono grifo malecón micro papeleta paradero pista placa quinta tambo tico timón
vereda

[travel]
abancay áncash ancón apurímac arequipa ayacucho cajamarca callao caral chachapoyas chan_chan chavín chicama chiclayo
chimbote chincha choquequirao colán colca costa_verde huacachina huacho huancavelica huancayo huanchaco huánuco huaral
huaraz huascarán ica iquitos jauja juliaca junín kuélap lambayeque loreto lunahuaná machu_picchu máncora mantaro manu
misti moquegua moyobamba nasca ollantaytambo oxapampa paracas pasco perú písac piura pucallpa pucusana punta_hermosa
punta_sal rímac sacsayhuamán sullana tacna talara tarapoto tarma ticlio tingo_maría titicaca trujillo tumbes ucayali
urubamba vinicunca

[travel weak]
asia cañete cusco cuzco lima nazca puno

[work]
cachina cutra grati gratificación pollada quina recurseo yapa

[work weak]
boleta china ferro guita junta luca mango planilla sencillo sol vara vuelto
