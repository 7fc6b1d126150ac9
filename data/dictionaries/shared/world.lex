# Brands, characters, famous people and given names known across languages. Model-labelled.
[name brand]
# Technology and apps
acer adobe airbnb airpods alexa alibaba aliexpress amazon amd android apple asus atari badoo bing binance bitcoin blackberry
bluetooth booking bose canon canva casio chatgpt chrome cisco dell discord dropbox duolingo ebay epson ericsson ethereum excel
facebook firefox flickr fujifilm game_boy garmin github gmail google google_maps gopro grindr hitachi hotmail hp huawei ibm icloud imac
instagram intel ios ipad iphone ipod itunes java jbl kindle kodak lenovo lg linkedin linux logitech mac macbook
messenger meta microsoft motorola mozilla msn myspace napster netflix nikon nintendo nokia nvidia office onlyfans openai oracle outlook
panasonic paypal philips photoshop pinterest pioneer playstation polaroid powerpoint python qualcomm quora reddit roku safari samsung sanyo sega
shazam shein siemens siri skype slack snapchat sony soundcloud spacex spotify starlink steam telegram temu tiktok tinder toshiba
tripadvisor tumblr twitch twitter uber ubuntu unix vimeo vodafone walkman waze wechat whatsapp wii wikipedia windows word wordpress
xbox xerox xiaomi yahoo youtube zoom
# Vehicles and travel
air_france airbus alfa_romeo american_airlines aston_martin audi bentley bmw boeing bridgestone bugatti byd cadillac camaro chevrolet chevy chrysler citroën
concorde corolla corvette dacia dodge ducati emirates ferrari fiat firestone ford goodyear harley harley_davidson hilton hilux honda hummer
hyundai isuzu iveco jaguar jeep john_deere kawasaki kia klm lada lamborghini lancia land_rover lexus lufthansa marriott maserati mazda
mclaren mercedes mercedes_benz michelin mini mitsubishi mustang nissan opel peugeot pirelli pontiac porsche qantas renault rolls_royce ryanair saab
scania sheraton skoda subaru suzuki tesla titanic toyota vespa volkswagen volvo yamaha
# Food and drink
absolut aperol bacardi baileys budweiser burger_king cadbury campari cheetos chivas_regal coca_cola coke danone doritos dunkin evian fanta
ferrero ferrero_rocher gatorade guinness häagen_dazs haribo heineken heinz hellmann's hershey jack_daniel's jägermeister johnnie_walker kellogg's kfc kinder kitkat kit_kat
knorr kraft lay's lays lindt lipton maggi martini mcdonald's mcdonalds mentos milka monster nescafé nespresso nesquik nestlé nutella
oreo pepsi perrier pizza_hut powerade pringles quaker red_bull schweppes skittles smirnoff snickers sprite starbucks stella_artois subway tabasco taco_bell
tang tic_tac toblerone twix wendy's yakult
# Fashion, home and business
adidas aldi american_express armani asics astrazeneca avon axe balenciaga barbie bayer benetton bic bosch bulgari burberry calvin_klein carrefour
cartier caterpillar chanel chevron citibank colgate converse costco crocs decathlon dhl diesel dior dolce_gabbana dove duracell durex electrolux
esso exxon fedex fender fila gap gibson gillette givenchy gucci hasbro hermès hot_wheels hsbc huggies hugo_boss ikea kappa
kleenex l'oréal lacoste lego levi's levis lidl listerine louis_vuitton lucky_strike lycra marlboro mastercard mattel maybelline moderna monsanto new_balance
nike nivea omega oral_b pampers pantene petrobras pfizer playmobil prada prozac puma quiksilver ralph_lauren ray_ban reebok revlon rexona
rolex sephora shell stanley swarovski swatch tiffany timberland tommy_hilfiger topps tupperware umbro under_armour unilever uniqlo ups valium vans
versace viagra victoria's_secret visa walmart western_union whirlpool wilson wrangler zara zippo
# Media, institutions and events
bbc billboard cartoon_network cia cnn dc disney disneyland dreamworks emmy espn eurovision fbi fifa forbes fox grammy greenpeace
harvard hbo interpol kgb lollapalooza marvel mit mtv nasa nasdaq national_geographic nato nba nfl nickelodeon nobel oscar
paramount pixar playboy pulitzer reuters roland_garros rotary stanford super_bowl uefa ufc unesco unicef universal vogue warner wikileaks woodstock wwe yale
# Clubs
ajax anderlecht arsenal aston_villa atalanta barcelona bayern benfica borussia borussia_dortmund botafogo bulls celtic celtics champions champions_league chelsea
corinthians cruzeiro everton fenerbahçe feyenoord fiorentina flamengo fluminense galatasaray gremio inter inter_miami juventus juve knicks lakers lazio leicester
liverpool manchester_city manchester_united milan napoli newcastle palmeiras porto premier_league psg psv real_madrid sampdoria santos spurs tottenham
warriors west_ham yankees zenit all_blacks
# Bands
abba ac_dc acdc aerosmith arctic_monkeys backstreet_boys beach_boys beatles bee_gees black_sabbath blackpink blondie blur bon_jovi bts coldplay creedence
daft_punk deep_purple depeche_mode dire_straits doors duran_duran eagles evanescence fleetwood_mac foo_fighters genesis gorillaz green_day guns_n'_roses imagine_dragons inxs
iron_maiden jonas_brothers judas_priest kiss korn kraftwerk led_zeppelin linkin_park megadeth metallica motörhead muse nirvana oasis one_direction pearl_jam
pink_floyd queen radiohead rammstein ramones red_hot_chili_peppers rolling_stones roxette scorpions sex_pistols slayer slipknot spice_girls stones supertramp the_beatles
the_cure the_police the_who van_halen village_people zz_top
# Franchises and games
among_us angry_birds avatar avengers breaking_bad call_of_duty candy_crush counter_strike digimon doom dragon_ball fortnite free_fire friends frozen
game_of_thrones gta halo jenga jumanji jurassic_park league_of_legends looney_tunes lost mario_kart masterchef matrix minecraft monopoly mortal_kombat muppets
one_piece pictionary pokemon pokémon power_rangers resident_evil roblox rubik scrabble seinfeld simpsons sims south_park star_trek star_wars stranger_things street_fighter
tamagotchi teletubbies tetris thundercats toy_story transformers twister valorant warcraft wordle x_men yu_gi_oh
[name figure]
aladdin alf anakin aquaman aragorn ariel arwen aslan asterix astroboy baloo bambi barbie barney bart batgirl batman beetlejuice
bender bilbo bluey bowser buzz calvin casper catwoman charmander chewbacca chucky cinderella conan cruella cthulhu cyrano daredevil deadpool
dexter dobby donald dora doraemon dory dracula dumbledore dumbo elmo elsa fiona flash frankenstein frodo gandalf garfield geppetto godzilla
gohan goku gollum goofy grinch groot gulliver hagrid hamlet hannibal heidi hellboy hermione hobbes homer hulk ironman jafar
jerry joker kermit kirby kratos krusty lancelot lassie legolas leia lilo loki luffy luigi macbeth magneto marge mario
mazinger megatron merlin mickey minnie moana morticia mowgli mufasa mulan naruto nemo neo nosferatu obelix odin olaf othello
pacman peppa pikachu pingu pinocchio pluto pocahontas pooh popeye pumba quasimodo rambo rapunzel ratatouille robin robocop rocky romeo
sauron scar scooby scrooge shaggy sherlock shrek simba snape snoopy sonic spiderman spock spongebob stitch supergirl superman tarzan
terminator thanos thor tigger timon tintin totoro tweety ultron ursula vader vegeta venom voldemort waldo wally watson wolverine woody
xena yoda yogi yoshi zelda zorro
adele akon avicii bach banksy beckham beethoven beyoncé biden björk bono bowie brahms caravaggio chaplin cher chopin churchill
cicero coolio cristiano dante darwin descartes djokovic donatello drake edison einstein elvis eminem enya federer freud gandhi garrincha goethe
haaland hegel hemingway hitchcock hitler houdini jagger jung kafka kaká kant kennedy lebron lenin lennon lincoln lorde lula
madonna mandela mao marx matisse mbappé michelangelo moby monet mozart musk mussolini newton neymar nietzsche nostradamus obama oprah
orwell pasteur pavarotti pelé pink pitbull plato poe prince psy putin rembrandt rihanna ringo rivaldo romário ronaldinho ronaldo rousseau
sartre schubert schumacher senna shakespeare sia sinatra slash socrates spielberg stalin sting tarantino tolkien trotsky trump tupac tyson
usher verdi vinícius vivaldi voltaire wagner warhol xuxa yanni zendaya zico zidane
[name full]
# Film and television
adam_sandler al_pacino alain_delon alfred_hitchcock angelina_jolie anne_hathaway anthony_hopkins anya_taylor_joy arnold_schwarzenegger ashton_kutcher audrey_hepburn ben_affleck
ben_stiller bill_murray brad_pitt bradley_cooper brigitte_bardot bruce_lee bruce_willis cameron_diaz cate_blanchett charles_chaplin charlie_chaplin charlie_sheen
charlize_theron chris_evans chris_hemsworth christian_bale christopher_nolan chuck_norris cillian_murphy clark_gable clint_eastwood daniel_craig daniel_radcliffe danny_devito
demi_moore denzel_washington drew_barrymore dustin_hoffman dwayne_johnson eddie_murphy elizabeth_taylor emma_stone emma_watson federico_fellini gal_gadot george_clooney
george_lucas grace_kelly greta_garbo groucho_marx gwyneth_paltrow halle_berry harrison_ford heath_ledger henry_cavill hugh_grant hugh_jackman humphrey_bogart
ian_mckellen ingrid_bergman jack_black jack_nicholson jackie_chan james_cameron james_dean jane_fonda jason_momoa jason_statham jenna_ortega jennifer_aniston
jennifer_lawrence jim_carrey joaquin_phoenix jodie_foster john_travolta john_wayne johnny_depp jude_law julia_roberts kate_winslet keanu_reeves keira_knightley
kevin_costner kevin_spacey kim_kardashian kirk_douglas kristen_stewart kylie_jenner leonardo_dicaprio liam_neeson lindsay_lohan macaulay_culkin margot_robbie marilyn_monroe
mark_wahlberg marlon_brando martin_scorsese matt_damon meg_ryan megan_fox mel_gibson meryl_streep michael_douglas michelle_pfeiffer monica_bellucci morgan_freeman
naomi_campbell natalie_portman nicolas_cage nicole_kidman oprah_winfrey orlando_bloom orson_welles owen_wilson pamela_anderson paris_hilton paul_newman pierce_brosnan
quentin_tarantino richard_gere robert_de_niro robert_downey robert_pattinson robert_redford robin_williams russell_crowe ryan_gosling ryan_reynolds samuel_jackson sandra_bullock
scarlett_johansson sean_connery sean_penn sharon_stone sophia_loren stanley_kubrick steve_carell steven_seagal steven_spielberg sylvester_stallone tim_burton timothée_chalamet
tom_cruise tom_hanks tom_hardy tom_holland uma_thurman val_kilmer van_damme viggo_mortensen vin_diesel walt_disney whoopi_goldberg will_smith
winona_ryder woody_allen zac_efron
# Music
alicia_keys amy_winehouse andrea_bocelli aretha_franklin ariana_grande avril_lavigne axl_rose barbra_streisand billie_eilish billy_joel bob_dylan bob_marley
britney_spears bruce_springsteen bruno_mars caetano_veloso calvin_harris cardi_b carlos_santana celine_dion christina_aguilera chuck_berry cyndi_lauper david_bowie
david_guetta demi_lovato diana_ross dolly_parton dua_lipa ed_sheeran edith_piaf ella_fitzgerald elton_john elvis_presley eric_clapton eros_ramazzotti
frank_sinatra freddie_mercury george_harrison george_michael harry_styles iggy_pop james_brown janis_joplin jay_z jennifer_lopez jim_morrison jimi_hendrix
john_lennon johnny_cash justin_bieber justin_timberlake kanye_west katy_perry keith_richards kendrick_lamar kurt_cobain kylie_minogue lady_gaga lana_del_rey
laura_pausini lenny_kravitz louis_armstrong luciano_pavarotti maria_callas mariah_carey marilyn_manson michael_bublé michael_jackson mick_jagger miles_davis miley_cyrus
nicki_minaj nina_simone olivia_rodrigo ozzy_osbourne paul_mccartney phil_collins quincy_jones raffaella_carrà ray_charles ringo_starr robbie_williams roberto_carlos
rod_stewart roger_waters sabrina_carpenter selena_gomez shawn_mendes snoop_dogg stevie_wonder taylor_swift the_weeknd tina_turner travis_scott whitney_houston yoko_ono
# Sport
alain_prost andre_agassi andrea_pirlo andy_murray antoine_griezmann ayrton_senna babe_ruth björn_borg bobby_fischer carlo_ancelotti charles_leclerc conor_mcgregor
cristiano_ronaldo david_beckham didier_drogba eric_cantona erling_haaland floyd_mayweather francesco_totti franz_beckenbauer garry_kasparov gianluigi_buffon harry_kane hulk_hogan
jannik_sinner johan_cruyff john_cena john_mcenroe josé_mourinho jude_bellingham karim_benzema kobe_bryant kylian_mbappé lance_armstrong larry_bird lebron_james
lewis_hamilton luka_modric magic_johnson magnus_carlsen manny_pacquiao manuel_neuer maria_sharapova max_verstappen michael_jordan michael_phelps michael_schumacher michel_platini
mike_tyson mohamed_salah muhammad_ali nadia_comaneci niki_lauda novak_djokovic paolo_maldini pete_sampras robert_lewandowski roberto_baggio roger_federer sebastian_vettel
serena_williams shaquille_o'neal simone_biles steffi_graf stephen_curry thierry_henry tiger_woods tom_brady toni_kroos tony_hawk usain_bolt valentino_rossi
venus_williams wayne_rooney yao_ming zinedine_zidane zlatan_ibrahimovic
# Politics, business and history
abraham_lincoln adolf_hitler al_capone angela_merkel anne_frank barack_obama benito_mussolini benjamin_franklin bill_clinton bill_gates bin_laden boris_johnson
charles_de_gaulle coco_chanel dalai_lama donald_trump elon_musk emmanuel_macron enzo_ferrari franklin_roosevelt genghis_khan george_bush george_washington giorgia_meloni
greta_thunberg henry_ford hillary_clinton indira_gandhi jair_bolsonaro jeff_bezos joe_biden john_kennedy joseph_stalin julius_caesar kamala_harris karl_marx
kim_jong_un lady_di lula_da_silva mahatma_gandhi malcolm_x mao_zedong margaret_thatcher mark_zuckerberg martin_luther_king meghan_markle michelle_obama napoleon_bonaparte
neil_armstrong nelson_mandela queen_elizabeth richard_nixon ronald_reagan rosa_parks saddam_hussein silvio_berlusconi steve_jobs thomas_jefferson tony_blair vladimir_putin
warren_buffett winston_churchill xi_jinping yasser_arafat yuri_gagarin
# Science, letters and art
adam_smith agatha_christie alan_turing albert_camus albert_einstein aldous_huxley alexander_fleming alfred_nobel andy_warhol carl_sagan charles_darwin charles_dickens
claude_monet conan_doyle da_vinci dan_brown dante_alighieri edgar_allan_poe emily_dickinson ernest_hemingway franz_kafka friedrich_nietzsche galileo_galilei george_orwell
graham_bell immanuel_kant isaac_asimov isaac_newton jacques_cousteau james_joyce jane_austen jane_goodall jules_verne leonardo_da_vinci lewis_carroll louis_pasteur
marcel_proust marie_curie mark_twain mary_shelley nikola_tesla noam_chomsky oscar_wilde paulo_coelho ray_bradbury sigmund_freud simone_de_beauvoir stan_lee
stephen_hawking stephen_king thomas_edison umberto_eco van_gogh victor_hugo vincent_van_gogh virginia_woolf walt_whitman william_shakespeare
# Fiction
bart_simpson betty_boop bruce_wayne bugs_bunny buzz_lightyear captain_america charlie_brown clark_kent darth_vader donald_duck donkey_kong dorian_gray
forrest_gump freddy_krueger han_solo hannah_montana hannibal_lecter harley_quinn harry_potter hello_kitty homer_simpson indiana_jones iron_man jack_sparrow
james_bond john_wick jon_snow king_kong lara_croft lex_luthor lisa_simpson luke_skywalker mario_bros mary_poppins mickey_mouse moby_dick mr_bean
obi_wan oliver_twist optimus_prime pac_man peppa_pig peter_pan peter_parker robin_hood robinson_crusoe rocky_balboa sailor_moon santa_claus scooby_doo
sherlock_holmes spider_man super_mario tom_sawyer tony_stark vito_corleone walter_white willy_wonka winnie_pooh wonder_woman
[name given m]
aaron abdul adam ahmed aidan akira albert alessandro alex alexander alfred ali andre andrew andy angelo anthony antoine archie arnold
arthur austin barry ben benjamin bernard bill billy bob bobby brad brandon brian bruce bryan carl carlo charles charlie
chris christian christopher chuck colin connor craig dan daniel danny dave david dean dennis derek dimitri dominic donald douglas
dustin dylan eddie edward elijah elliot emil eric ethan evan felix francesco françois frank franz fred freddy fritz gary george
giacomo giorgio giovanni giuseppe gordon graham greg gustav hans harold harry hassan henri henry hiroshi howard hugh hussein ian
ibrahim igor isaac ivan jack jacob jacques jake james jason jean jeff jeremy jerry jim jimmy joão joe
john johann johnny jordan joseph josh joshua justin karim karl keith ken kenji kenneth kevin klaus kurt kyle larry
lars lee leo leonard lewis liam logan louis ludwig luigi luke malcolm marc marcel marcus mark martin mason matt
matteo matthew max michael michel mike mohamed muhammad mustafa nathan neil nicholas nick nikolai noah norman olaf oliver omar
owen paolo patrick paul pete peter phil philip pierre pietro quentin quincy raj ralph randy ray raymond richard
rick ricky rob robert roger ron ronald roy russell ryan sam scott sean sergei simon stanley stefan stephen steve
steven stuart sven ted terry theo thomas tim timothy todd tom tommy tony travis tyler ulrich umberto victor
vincent vittorio vladimir walter warren wayne will william willy wolfgang xander xavier yannick yuri yusuf yves zach zachary zack
[name given f]
abby agnes aisha alexandra alice alison amber amy angela ann anna anne annie ashley audrey ava barbara becky bella
beth betty bonnie brigitte britney brooke camille carol caroline carrie catherine charlotte chiara chloe christina christine cindy claire courtney
cynthia daisy debbie deborah diane donna dorothy eleanor elizabeth ella ellen emily emma erin eve fatima fiona frances francesca
gabrielle giovanna giulia grace gwen hailey hannah harriet hazel heather helen helga hillary holly ingrid irina isabelle ivy
jackie jane janet jasmine jennifer jenny jessica jill joanna josephine joy joyce judy julie juliet karen kate katherine kathy
katie kelly kim kimberly kristen kylie laura lauren layla leah leslie lily linda lindsay lisa liz louise lucy
madeleine madison maggie margaret maria marie marilyn mary maya meg megan melissa mia michelle molly monica naomi natalie
natasha nicole nina olga olivia paige pam patty peggy penny phoebe priya queenie quinn rachel rebecca rose ruby
sakura sally samantha sandy sarah scarlett shannon sharon shirley sophia sophie stacy stephanie sue susan svetlana sylvia taylor tiffany
tina tracy ulrike ursula valerie vanessa veronica victoria violet vivian wendy whitney winona xena yasmin yoko yuki yvonne zara zoe zoey
