# Loanwords in everyday use as Portuguese. Model-labelled.

[adj invariable]
cool country cult diet fake fashion fitness gospel gourmet hardcore indie kitsch lgbt light mini nude offline on-line
online pink pop porno pornô premium punk retrô sexy slim standard teen trans underground vintage vip wireless

[intj]
bingo bye ciao ok okay ops stop wow

[noun f]
app bike blitz boate boutique butique commodity expertise fake-news fanfic hashtag holding internet jacuzzi lasanha
lingerie live mousse net overdose password pen performance pizza playlist rave scooter selfie sitcom startup suite
t-shirt tag tequila tevê timeline tv van vibe vodca web webcam

[noun f human]
babysitter drag lady miss

[noun m]
airbag anime app atelier ateliê backup ballet banner best-seller bit blazer blog blues blush boom boxer briefing brownie
browser brunch buffet bufê bug bullying burrito byte camping campus cappuccino cardigã cartoon cd chantilly chat
check-in check-up checkout cheddar cheeseburger chip clipe close closet coaching cocktail combo console cookie coquetel
cosplay country cover croissant crossfit cupcake curry delivery design desktop diesel donut doping download drink
drive-thru drone dvd déficit e-mail email emoji espresso estresse fast-food fax feed feedback feeling firewall fitness
flash flat flerte flyer folder freezer funk fã-clube gadget game gif gigabyte gin glamour gloss golfe gospel habitat
hall hambúrguer hamster handebol hardware hip-hop hit hobby home-office hostel hot-dog iceberg impeachment indie jazz
jeep jet-ski jiu-jitsu joystick karaoke karaokê karma kart ketchup kit kung-fu laptop laser layout lifting like link
lobby lockdown loft login look mangá marketing match megabyte meme merchandising metal milk-shake milkshake modem mouse
muffin nacho networking nocaute notebook nugget nylon off-road outdoor outlet pendrive pet petit-gâteau piercing pilates
pitbull pix pixel player playground podcast poker poodle pop post poster print pub punk puzzle pódio pôquer pôster
rafting ranking rap reality reggae remake remix resort riff rock round rugby sashimi scanner script self-service set
shampoo shopping show shoyu single site skate slide slogan smartphone smoking snack software soul spa spam spoiler spray
sprint staff stand status story streaming stress sundae superávit surf sushi swing tablet taco take teaser techno temaki
thriller ticket tofu tour trailer trekking tsunami tweet upload videoclipe videogame vlog voucher waffle website whisky
wi-fi wifi windsurf workshop wrap yakisoba zap zoom

[noun m f human]
barista barman blogger chef coach designer dj expert freelancer gamer geek hacker hater hippie influencer nerd ninja
personal popstar punk rapper samurai serial-killer skatista sommelier stripper tiktoker top-model trainee viking
youtuber

[noun m invariable]
chips jeans shorts

[noun m mass]
ballet blues bullying chantilly cheddar coaching country crossfit curry delivery diesel estresse fast-food feeling
fitness funk gin glamour golfe gospel handebol hip-hop home-office indie jazz jiu-jitsu karma ketchup kung-fu marketing
merchandising metal networking nylon pilates poker pop punk pôquer rafting rap reggae rock rugby shampoo shoyu soul
streaming stress surf sushi swing techno tofu trekking whisky windsurf

[noun m human]
boy caubói cowboy gentleman gângster office-boy
