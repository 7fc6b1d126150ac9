# Hyphenated words, abbreviations, loanwords and slang, which the spelling dictionaries lack or take for names. Model-labelled.
[noun]
t-shirt tshirt x-ray xray u-turn v-neck e-mail e-book q-tip yo-yo hi-fi walkie-talkie merry-go-round jack-o'-lantern
jack-in-the-box four-by-four know-it-all pick-me-up hand-me-down go-kart tic-tac-toe ping-pong cul-de-sac do-over
atm cd dvd gps cpu usb pdf url ufo suv rv bbq phd mba mvp mri iq vip cv dm gif emoji rpg faq diy bff pin sim app vlog podcast
selfie meme hashtag livestream playlist smartwatch offseason sub ace con bio auto uni sec min booty seaside antibody
burrito quesadilla enchilada fajita churro empanada nacho taco tortilla jalapeño piñata gyoza bao panini gelato frappuccino latte
macchiato calzone falafel samosa naan kebab baguette croissant macaron bruschetta ukulele quokka axolotl capybara narwhal
android jack ford mac marvel drake guinea lance newt griffin muse phoenix sprite opal hazel transformer fender wellington superman
genesis earl potter mason cooper fisher porter carol jean bob nick hog dodger slayer terminator cupid savannah adobe aspen robin
daisy lily ivy holly violet jasmine poppy iris heather olive ruby pearl jade basil rosemary sage reed cliff heath martin jay
[noun mass]
sci-fi wi-fi wifi hip-hop k-pop rock'n'roll tie-dye kung_fu tai_chi feng_shui déjà_vu queso guacamole guac salsa ramen udon kimchi
matcha boba wasabi teriyaki sriracha quinoa hummus tzatziki gnocchi tiramisu pho kombucha karaoke anime manga cosplay zumba pilates
hiv ptsd adhd cpr cctv ai vr pe crypto bitcoin covid javascript rizz swag fomo zen nirvana twitter amber
[noun pl]
meds abs ops alps
[noun human]
mother-in-law:mothers-in-law father-in-law:fathers-in-law brother-in-law:brothers-in-law sister-in-law:sisters-in-law
son-in-law:sons-in-law daughter-in-law:daughters-in-law in-law passer-by:passers-by runner-up:runners-up editor-in-chief
youtuber tiktoker influencer vlogger gamer streamer bestie bae fam noob dj gal ma pa tory dev
[noun]
one
[noun sg uninflected]
doe
[adj]
a-list x-rated r-rated so-so up-to-date out-of-date over-the-top down-to-earth state-of-the-art one-of-a-kind top-notch topsy-turvy
teeny-tiny itty-bitty itsy-bitsy lgbt lil sus meh hangry bougie extra vegan keto latter faux titanic woody randy gabby meta ace
[adv]
asap everytime midway onboard tbh btw irl lowkey highkey
[verb]
x-ray e-mail trump ace con max nick bob marvel lynch muse ghost tweet retweet unfollow unfriend photoshop facetime uber vlog
livestream yeet twerk binge-watch high-five sub dm
[intj]
lmao wtf idk hahaha hmmm mmm umm ha eh aw heh uh-oh uh-huh ta-da bye-bye ta ho oof ugh yum achoo boo-hoo
