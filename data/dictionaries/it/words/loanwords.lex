# Loanwords in everyday Italian use. Model-labelled.

[noun m invariable]
account airbag album alcol alcool anime? antivirus assist avocado baccalà backup bacon bancomat bar barbecue baseball
basket bazar bestseller biberon bidet bikini bingo blackout blazer blitz blog blues bluff body boiler bonus boom
boomerang bouquet bowling box boxer brand brandy bricolage briefing browser budget buffet bug bulldog bunker business
byte cabaret cactus caffè camion camper camping campus caos cardigan carillon cartoon cashmere cast casting caveau cd
chalet champagne charme check-in chip ciak cinema clacson clic cliché click club cocktail cognac collage collant college
comfort computer concept container cookie corner corpus coupon couscous crack cracker croissant cross curriculum curry
database default deficit derby design dessert discount display dna dobermann doping dossier download drink dvd décolleté
emoji exploit export fax feedback feeling festival file film fitness flash flop focus folk football footing forum
foulard freezer funk gadget garage gas gel gilet gin goal gol golf golpe gospel gossip habitat hamburger handicap hangar
hardware harem hashish hashtag herpes hertz hobby hockey hotdog hotel humour humus iceberg ictus identikit igloo iglù
import input internet iter jazz jeans jet jogging joystick judo karaoke karate kayak kebab ketchup kimono kit krapfen
lapsus laser lifting link loft login look malus manga market marketing mascara master match meeting meme metal mobbing
modem monitor motel mouse muffin musical network nylon origami outlet output papillon parking parquet party peluche phon
picnic piercing pilates pixel plaid podcast poker poncho pony pop popcorn post poster provider pub pullman pullover punk
purè puzzle quiz quorum racket radar ragù raid ranking rap raptus reality rebus record referendum reggae relax remake
remix reportage residence resort revival ring ristobar robot rock round router rugby rum sandwich scanner sci scoop
scooter selfie sequel server set shampoo shock shopping short show skateboard slip slogan smartphone smog smoking sms
snack snowboard social software sombrero sonar soul sound souvenir spam spoiler sponsor sport spot spray spread sprint
staff stage stalking stand standard status streaming stress strudel sudoku summit supermarket surf sushi suv swing
tablet tailleur talent target team tennis test thermos thriller ticket timer tir toast tofu toner top tornado tour
trailer tram trekking trend trolley tsunami tunnel tutorial tweet tè ultimatum upload varietà vermut videoclip videogame
virus volley volt voucher wafer water watt web weekend welfare western whisky wifi workshop würstel yacht yoga yogurt
zoom

[noun f invariable]
app authority baguette band boutique boxe brioche brochure chance chat cheesecake clip coca-cola community compilation
console convention cover crêpe défaillance e-mail email escalation fiction gaffe gang gif hall hit holding homepage jeep
leadership limousine lingerie lobby location mail mascotte moquette mousse news newsletter nomination omelette overdose
partnership password performance playlist playstation pochette popstar pornostar privacy reception rockstar roulette
routine samba serie silhouette sitcom slot soap spa star startup suite suspense t-shirt tequila toilette tournée troupe
webcam élite équipe

[noun m mass]
alcol alcool baccalà bacon baseball basket blues bowling brandy bricolage business caffè caos cashmere champagne charme
cinema cognac comfort couscous crack curry design doping feeling fitness folk football footing funk gas gin golf gospel
gossip hashish hockey humour internet jazz jogging judo karate ketchup marketing metal mobbing nylon pilates poker pop
punk purè ragù rap reggae relax rock rugby rum sci shampoo shopping smog software soul spam sport stalking stress surf
sushi swing tennis tofu tè vermut volley whisky yoga yogurt

[noun m f human]
baby-sitter:baby-sitter babysitter:babysitter barman:barman blogger:blogger bomber:bomber boss:boss broker:broker
cameraman:cameraman chef:chef clown:clown coach:coach cowboy:cowboy deejay:deejay designer:designer detective:detective
dj:dj fan:fan follower:follower freelance:freelance gangster:gangster gay:gay hacker:hacker hippie:hippie
hipster:hipster imam:imam influencer:influencer kamikaze:kamikaze killer:killer leader:leader manager:manager
mister:mister nerd:nerd ninja:ninja outsider:outsider partner:partner premier:premier pusher:pusher rapper:rapper
reporter:reporter rocker:rocker samurai:samurai single:single skipper:skipper snob:snob sommelier:sommelier
speaker:speaker sponsor:sponsor stalker:stalker steward:steward supporter:supporter teenager:teenager
testimonial:testimonial trainer:trainer troll:troll tutor:tutor ultras:ultras ultrà:ultrà vip:vip youtuber:youtuber
zar:zar zombi:zombi zombie:zombie

[noun f human]
cheerleader:cheerleader colf:colf escort:escort geisha:geisha hostess:hostess lady:lady miss:miss showgirl:showgirl
soubrette:soubrette
