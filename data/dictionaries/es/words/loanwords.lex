# Loanwords in everyday use as Spanish, by class. Model-labelled.

# Computing and media
[noun m]
wifi mail email chat blog vlog link clic click post tuit tweet retuit hashtag like
meme emoji gif sticker spam spoiler podcast streaming stream reel feed banner software hardware mouse
módem router pendrive chip microchip bit byte megabyte gigabyte mega giga píxel pixel smartphone iphone
joystick gamepad láser escáner scanner tóner plóter cedé devedé casete cassette walkman bluetooth backup login
password nick avatar bot bug lag firewall malware troyano cíber cyber dron drone gadget widget
display zoom flash selfie selfi videoclip clip tráiler trailer teaser thriller western remake reality show
casting rating zapping sketch gag spot eslogan slogan jingle cómic comic manga anime animé film
filme set backstage blooper bestseller flyer póster poster sponsor espónsor ranking test tip hit single
cover remix demo playback karaoke riff bafle
[noun f]
selfie selfi web app tablet laptop notebook netbook webcam playlist story cookie fanpage intranet internet
wifi? sitcom remake biopic performance premiere newsletter
[noun m mass]
wifi internet software hardware spam streaming bluetooth phishing hosting marketing márketing merchandising branding coaching management
networking coworking catering delivery bullying mobbing grooming feedback rating zapping glamour glamur confort relax estrés
stress feeling swing flow sexapil suspense fitness running trekking stretching spinning cash leasing dumping lobby
stock rock pop jazz blues rap trap reggae punk funk soul techno tecno house heavy
folk country ska góspel hiphop reggaetón reggaeton ballet breakdance twerking karaoke cosplay anime animé manga
origami bonsái? fengshui reiki yoga pilates taichí karma mindfulness
[noun f mass]
internet lycra licra bijouterie bossa

# Food and drink
[noun m]
sushi sashimi roll ramen wok kebab shawarma falafel sándwich sandwich hotdog bagel croissant cruasán brownie
muffin cupcake cheesecake waffle wafle gofre donut dónut crep crepe panqueque tiramisú strudel soufflé suflé
mousse fondue omelette omelet canapé snack nugget wrap brunch lunch bufé buffet delivery menú bistec
rosbif bacon beicon espagueti spaghetti risotto carpaccio capuchino cappuccino espresso expreso latte frappé smoothie milkshake
cóctel coctel whisky whiski güisqui vodka gin gintonic ron brandy coñac champagne champán daiquiri mojito
martini bourbon sake shot drink chop pub bar restó bistró restaurant grill freezer táper tupper
blíster pack sachet
[noun m mass]
sushi sashimi ramen tofu wasabi hummus humus curry kétchup ketchup chucrut cuscús kéfir yogurt muesli
bacon beicon cheddar gruyere brie camembert mascarpone parmesano paté foie risotto tiramisú chantilly popcorn whisky
whiski güisqui vodka gin brandy coñac champagne bourbon sake matcha capuchino cabernet merlot chardonnay
[noun f]
pizza lasaña lasagna focaccia bruschetta baguette baguet mousse fondue crepe dona burger caipiriña caipirinha margarita?
vichyssoise quiche barbacoa
[noun f mass]
pizza lasaña lasagna mozzarella mousse fondue granola kombucha vodka?

# Sport and leisure
[noun m]
kayak surf skate longboard snowboard kart jet ski esquí ring round nocaut knockout sparring match
game ace smash drive lob tiebreak córner corner offside penalti penalty gol crack derbi derby
fixture playoff sprint récord record hándicap dribbling tackle try scrum jonrón strike green putt rally
pit box podio gym spa sauna jacuzzi camping picnic pícnic hobby puzzle puzle sudoku bingo
póker póquer blackjack jackpot frisbee bumerán boomerang tour ticket tique voucher charter chárter resort hostel
motel bungalow bungaló lodge safari souvenir suvenir shopping outlet stand
[noun m mass]
surf windsurf kitesurf skate snowboard kayak rafting karting rugby hockey golf tenis básquet basket básquetbol
vóley voley vóleibol handball béisbol sóftbol softball críquet cricket squash pádel paddle bádminton pimpón pingpong
waterpolo polo bowling pool billar póker póquer blackjack bridge backgammon scrabble karate judo taekwondo aikido
sumo kickboxing crossfit aeróbic aerobic footing jogging parkour motocross paintball doping dopaje camping shopping

# Clothes, home, transport and the rest
[noun m]
jean short jogging suéter sweater pulóver jersey cárdigan blazer esmoquin smoking top body slip bóxer
boxer bikini biquini kimono pijama piyama overol anorak trench look outfit piercing tattoo lifting peeling
rímel rouge gloss blush spray espray champú shampoo sérum aftershave brushing living hall loft lobby
penthouse dúplex chalet chalé garaje garage parking placard clóset closet sommier futón puf deck toilette
váter split jeep scooter buggy ferry yate airbag stop bypass baipás búnker bunker container contáiner
pallet palé tsunami iceberg iglú tótem tabú shock boom crash flashback impasse affaire complot boicot
mitin meeting briefing brainstorming workshop máster master currículum curriculum dossier dosier holding trust pool stock
bitcoin bitcóin cheque kit combo bonus plus ítem estatus status standard estándar handicap fan? club
after happening collage grafiti graffiti atelier vernissage cabaret cabaré carnet carné bouquet buqué debut cliché
clisé dildo striptease estriptis bonsái haiku mantra tatami ninja? samurái harakiri emoticón pin flipper pinball
arcade quiz crush handy póstit nylon túper
[noun m mass]
nylon nailon denim jean corderoy tweed spandex látex teflón celofán telgopor durlock gel champú shampoo
rímel glitter strass cashmere polar crack éxtasis
[noun f]
boutique suite limusina van combi pickup scooter bikini biquini legging parka pashmina toilette kermesse rave
party jam gillette curita startup commodity cripto criptomoneda élite elite troupe tournée vendetta mafia geisha
katana yakuza matrioska sauna
[noun m pl]
jeans shorts leggings leggins boxers nachos nuggets royalties

# People
[noun m f human]
fan hacker jáquer gamer youtuber streamer influencer tiktoker instagramer blogger hater follower troll trol nerd
geek friki freak otaku hippie hippy jipi hipster punk punki emo rocker dj disyóquey rapper
skater surfer rugbier runner coach trainer mánager manager sponsor broker bróker trader freelancer ceo líder
chef sommelier sumiller barista bartender barman gourmet maître babysitter stripper estríper top? celebrity star crack
amateur rookie júnior junior sénior senior caddie jockey yóquey sparring dealer díler gánster gángster gangster
sheriff ninja samurái kamikaze gurú sensei yuppie snob esnob gay queer drag millennial milenial centennial
boomer outsider loser paparazzi voyeur clown scout zombie zombi cíborg cyborg groupie roomie crush cosplayer
[noun m human]
playboy cowboy gentleman dandi dandy showman barman sheriff lord míster sir
[noun f human]
vedette miss lady madame geisha cheerleader nurse

[adj invariable]
light diet cool top fashion chic sexy sexi vintage retro kitsch naif naíf hot heavy
hardcore punk pop indie under underground grunge gourmet premium vip deluxe full free online offline
wifi smart touch hd unisex fitness fit sport casual? outdoor indoor freelance amateur júnior junior
sénior senior standard estándar express exprés random fake cringe friendly trendy mainstream gay queer trans
hippie nerd friki freak snob beige beis nude fucsia khaki caqui bordó oversize slim veggie
kosher halal zen ok okey groggy grogui knockout stop?
[adj]
sexy sexi gay hippie nerd friki esnob amateur estándar grogui
[adv]
online offline full gratis freelance okey ok
[intj]
ok okay okey bye chao ciao sorry please wow oops ups yes hello stop voilà
touché chapó chapeau bingo eureka aleluya namasté lol

[verb]
googlear guglear chatear tuitear twittear retuitear postear repostear bloguear likear stalkear trolear trollear banear mutear
spoilear espoilear spamear hackear jaquear crackear loguear desloguear resetear formatear escanear cliquear clicar clickear linkear
taguear tipear scrollear streamear ghostear shippear wasapear whatsappear mailear photoshopear fotoshopear renderizar pixelar indexar customizar
setear testear chequear rankear ranquear sponsorear esponsorizar coachear lookear tunear flirtear boicotear surfear esquiar driblar
driblear noquear taclear tacklear sprintar esprintar batear rapear rockear samplear remixar mixear loopear zapear frizar
freezar estresar farmear campear laguear buguear nerfear dropear spawnear flashear crashear grafitear
