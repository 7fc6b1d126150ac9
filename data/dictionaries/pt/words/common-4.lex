# Further common Portuguese words, with Brazilian and European spellings. Model-labelled.

[adj]
abalado abatido abraçado absorvido abusado aceito acelerado acentuado acertado aclamado acolhedor activo actual adiado
admirado admitido adorado afiado agarrado agendado agraciado agradecido agredido agrícola alargado aliviado alugado
ampliado anarquista antecipado anulado anónimo anônimo apaixonante apelidado aprofundado aproximado aquecido arménio
armênio arqueológico arquitetónico arquitetônico arquivado arrastado arrependido arrepiante arriscado arrumado
articulado assaltado assegurado assombrado atendido aterrorizante atirado atribuído atropelado aumentado automotivo
autónomo autônomo baleado batido calculado cantado capitalista caído cedido centrado centralizado chocante civilizado
colectivo comemorado cometido comido completado compreendido comprometido comprovado concebido concedido concluído
condicionado conferido confundido conhecido consagrado consolidado constituído contestado correcto corrido cotado
cru:crua,crus,cruas curado danado datado debatido decepcionado decepcionante decretado defendido democrata demolidor
demonstrado demorado deprimido derretido derrubado desagradável desaparecido desapontado desativado desconfiado
desconfortável desconhecido descontente desejado desempregado desenvolvido desesperado desfavorável desgraçado
desiludido desnecessário despercebido desproporcional destruidor devastado devolvido difundido directo distribuído
dobrado dominicano dublado efectivo efectuado efetuado electrónico eletrónico eletrônico elitista elogiado empolgado
encantador encarado encomendado engraçado enjoado enriquecido entediado entediante entendido entusiasmado envenenado
envergonhado envolvido equilibrado equivocado erguido escalado escolhido escondido esfaqueado espancado especializado
esquecido estabelecido estendido estragado estrelado estressado estressante estruturado etário evitado exacto excitado
exercido exilado explicado extremista falecido falido filiado finalizado flagrado formulado fornecido fotografado
frustrante fumante fundado fundamentalista generalizado golpista graduado gratificante grávido gémeo gêmeo habitado
herdado heroico idealizado impactante improvisado improvável imprudente impulsionado imutável inacessível inaugurado
incentivado inchado inclinado incluído incomum incrível indeterminado indignado induzido ineficiente iniciante injusto
instigante insurgente intermunicipal interrompido intitulado invadido invertido invisível inválido inúmero irracional
isolante justificado lavado legendado licenciado lido lotado machista magoado manifestado marrom medido melhorado
merecido moderado modernista mordido movido mudado nacionalista narcisista narrado nascido negado negociado nordestino
notado nu:nua,nus,nuas numeroso obcecado odiado ofendido oferecido optimista originado paralisado paranoico parecido
partilhado paulista pelado pensado percebido personalizado picado planeado portuário preenchido prestigiado pretendido
preventivo primeiro privilegiado proclamado prolongado prometido promovido protagonizado protegido provado puxado
raptado rebaixado recebido recomendável reconhecido recusado reeleito refinado reformista reforçado refugiado regressivo
relaxado removido renovado resolvido respondido restaurado resumido retomado retratado revigorante revisado revoltado
rodeado santista segundo sertanejo simplificado socialista sofisticado sofrido submetido subordinado substituído subtil
sucedido sugerido sumido surpreendido sustentado sutil temido terceiro trabalhado trancado travado traído ultrapassado
unificado vazado velado vencido vendido verificado viciado viciante vinculado violado vivido zangado óptimo

[adv]
mesmo nada

[noun f]
acessibilidade aclamação actividade actualidade actualização actuação acção adopção adversidade agressividade aids
alegação arquitectura assembléia assombração atracção atualidade aviação caatinga caloria cerimónia cerimônia claridade
coalizão coisinha colecção coligação colónia colônia comemoração competitividade conectividade confiabilidade
confidencialidade cooperação câmera defensoria desaceleração desativação descentralização descolonização desconfiança
desconstrução desigualdade desinfecção desinformação desintegração desintoxicação desnutrição desobediência desocupação
desordem desorganização destinação desvalorização desvantagem direcção distribuidora duna electricidade enquete
especiaria estabilidade estréia funcionalidade gama gangue governança heterossexualidade hidrelétrica idéia implicação
impossibilidade inalação inatividade incompatibilidade indignação ineficiência infidelidade infiltração informalidade
injecção injustiça insegurança insurgência insónia insônia interatividade intuição inundação irregularidade
irresponsabilidade jogabilidade justificativa jóia maioridade multimídia média mídia normalidade objetividade passarela
perplexidade perspectiva platéia proclamação procriação procuração provocação páscoa reacção realidade reavaliação
receptividade reclamação reconciliação reconstrução recriação redacção redemocratização redistribuição reeleição
reestruturação reformulação reintegração remodelação renegociação renovação rentabilidade reorganização reparação
requalificação retrospectiva revitalização rotatividade selecção semente sensualidade titularidade visibilidade
vitalidade

[noun f mass]
acessibilidade agressividade aids aviação conectividade desconfiança electricidade estabilidade governança indignação
injustiça insegurança insónia insônia maioridade multimídia normalidade visibilidade

[noun gendered human]
admirador antepassado anónimo anônimo apoiador apostador arménio armênio autónomo autônomo colono competidor comunicador
conhecido desconhecido desempregado desenvolvedor desgraçado detento devedor director empregador entrevistador envolvido
escolhido estuprador exilado exterminador facilitador falecido fotógrafo fuzileiro ganhador gémeo gêmeo nordestino
ouvidor privilegiado protegido psicólogo realizador refugiado sertanejo sociólogo telespectador utilizador viciado
vingador

[noun m]
abastecimento acabamento acampamento acasalamento acolhimento acompanhamento aconselhamento acto acúmulo adaptador
adestramento adiamento adiantamento afastamento afogamento agradecimento agravamento agregador agronegócio agrupamento
alargamento alinhamento alisamento alistamento almoço alojamento alongamento aluguel amadurecimento amanhecer amarelo
amor analfabetismo anarquismo andamento antecedente anticoncepcional aparecimento apartamento aperfeiçoamento apocalipse
aprimoramento aprofundamento aproveitamento apuramento ar armazenamento arquivamento arrefecimento arrendamento
arrependimento artefato aspecto assado assentamento associativismo atendimento atropelamento aval:avais,avales azar
azeite balde banimento baptismo batimento beneficiamento bombardeamento branqueamento cachê cancelamento cantinho
capitalismo carregamento carrinho carácter:caracteres caráter:caracteres casamento cassino catalisador chamamento claro?
clichê colonialismo comando combo comparecimento compartilhamento compartimento comportamento comprimido condicionador
condicionamento confinamento congelamento congestionamento conhecimento consentimento constrangimento contato
contrabando controlador convénio convênio copyright coringa cosmético cozido crescimento cruzamento cupom curinga
córrego demónio demônio derivado derramamento derretimento desabamento desaparecimento desapontamento desarmamento
descaso descobrimento desconforto desconhecimento descontentamento descumprimento desdobramento desembarque desinteresse
desligamento deslizamento desmantelamento desmatamento desmembramento despedimento destacamento direcionamento
distanciamento distribuidor divertimento doutoramento emagrecimento embasamento empreendimento emulador encanamento
encantamento encarceramento encerramento enchimento encorajamento endividamento enforcamento enfraquecimento
enfrentamento engajamento enquadramento enriquecimento ensinamento entendimento entorno entroncamento envelhecimento
envenenamento envolvimento equipamento escape esclarecimento escoamento escuro esgotamento espancamento espectáculo
esporte esquecimento estabelecimento estabilizador estacionamento estoque estrangulamento exterior factor falecimento
faturamento fechamento fel fenómeno fenômeno feriado ferimento financiamento florescimento folclore fornecimento
fortalecimento funcionamento fundamentalismo futebol futsal fuzilamento gerenciador gerenciamento gol:gols,gois guarani
género génio gênero gênio hectare hino hormônio humor identificador impedimento incómodo incômodo inibidor investimento
isolamento isolante jade julgamento juramento lançamento laudo lazer legume levantamento liberalismo licenciamento
ligamento linchamento livramento logotipo loteamento machismo magazine mal:males mandamento mapeamento matrimónio
matrimônio medicamento medidor mel:méis,meles melhor? melhoramento memorando mensalão milénio milênio modernismo
monitoramento montante mutirão nacionalismo neoliberalismo neurónio neurônio nutriente objectivo objecto ocorrido
oferecimento ordenamento orçamento oxigénio oxigênio pagamento parlamento património patrimônio patrulhamento pedacinho
pensamento pertencimento pior? planeamento planejamento pluralismo poder policiamento poluente posicionamento povoamento
prazer preenchimento preparativo pressentimento procedimento processador projecto prolongamento pronunciamento
prosseguimento prémio prêmio pseudónimo pseudônimo pó pólo quadrinho questionamento quilómetro quilômetro racionamento
rastreador rastreamento reajuste rebaixamento recebimento recenseamento recheio recolhimento reconhecimento recrutamento
reflorestamento regimento registro relacionamento relaxamento renascimento rendimento renome requerimento resfriamento
ressentimento ressurgimento restabelecimento revestimento revezamento rompimento roque salgado salvamento saneamento
sangramento seguimento sentimento sepultamento sexismo simulador sinal sinónimo sinônimo socialismo sofrimento stock
submundo suprimento surgimento surrealismo surto tecto temperamento terror terrorismo testamento time tombamento
tratamento treinamento ultimato vazamento vencimento verde vinagre zero zoneamento zumbi ímã índice

[noun m f human]
acompanhante activista ambientalista anarquista assaltante bandeirante campista capitalista cardiologista caçula
cinegrafista colunista democrata economista elitista extremista finalista fumante fundamentalista golpista iniciante
insurgente internauta machista migrante modernista nacionalista narcisista neurologista ocupante oftalmologista
optimista palestrante paulista pecuarista pianista psicopata radialista reformista romancista santista simpatizante
socialista surfista varejista violinista

[noun m mass]
amor ar azar azeite capitalismo conhecimento contrabando crescimento esporte futebol futsal humor jade lazer machismo
nacionalismo oxigénio oxigênio planejamento poder prazer pó reconhecimento renome socialismo sofrimento terror
terrorismo tratamento vinagre

[noun m human]
cônsul:cônsules

[noun m pl]
bastidores meados
