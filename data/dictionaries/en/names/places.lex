# Places as spelt in English, and brands of English-speaking countries. Model-labelled.
[name place]
aberdeen abu_dhabi acapulco adelaide afghanistan africa alabama alaska albania albany alberta albuquerque alexandria
algeria algiers alps amazon america amsterdam anaheim anchorage andes andorra angola ankara antarctica antwerp arabia
arctic argentina arizona arkansas armenia aruba asia aspen athens atlanta atlantic atlantis auckland austin australia
austria azerbaijan babylon baghdad bahamas bahrain bali balkans baltimore bangalore bangkok bangladesh barbados
barcelona bavaria beijing beirut belarus belfast belgium belgrade belize benin berkeley berlin bermuda bern bethlehem
bhutan big_ben birmingham black_sea blackpool bogota boise bolivia bombay bordeaux borneo bosnia boston botswana
bradford brazil brighton brisbane bristol britain british_columbia broadway bronx brooklyn brunei brussels bucharest
buckingham_palace budapest buenos_aires buffalo bulgaria burma burundi cairo calcutta calgary california cambodia
cambridge camelot cameroon canada canberra cancun cannes canterbury cape_town caracas cardiff caribbean carolina
casablanca catalonia central_america central_park chad charleston charlotte chelsea chicago chile china cincinnati
cleveland cologne colombia colorado columbus congo connecticut copenhagen cornwall corsica costa_rica coventry crete
crimea croatia cuba cyprus czech_republic czechia dakota dallas damascus danube dead_sea delaware delhi denmark denver
derby detroit devon dhaka disneyland djibouti doha dominica dominican_republic dorset dover dubai dublin dundee durham
earth ecuador eden edinburgh edmonton egypt el_paso el_salvador england eritrea essex estonia ethiopia etna eurasia
europe everest exeter fargo fiji finland florence florida france frankfurt fresno fuji gabon galway gambia ganges gaza
geneva georgia germany ghana gibraltar glasgow grand_canyon great_britain greece greenland greenwich grenada guam
guatemala guinea guyana haiti halifax hamburg hampshire hanoi harlem hartford harvard havana hawaii helsinki himalayas
hiroshima hobart holland hollywood honduras hong_kong honolulu houston hudson hungary ibiza iceland idaho illinois india
indiana indianapolis indonesia inverness iowa ipswich iran iraq ireland israel istanbul italy ivory_coast jacksonville
jakarta jamaica japan java jersey jerusalem johannesburg jordan jupiter kabul kansas kansas_city karachi kashmir
kathmandu kazakhstan kent kentucky kenya kiev kilimanjaro kingston korea kosovo krakow kuala_lumpur kuwait kyiv kyoto
kyrgyzstan lagos lahore lancashire lancaster laos las_vegas latin_america latvia lebanon leeds leicester lesotho liberia
libya liechtenstein lima lisbon lithuania liverpool loch_ness london los_angeles louisiana louisville luxembourg lyon
macedonia madagascar madrid maine majorca malawi malaysia maldives mali malibu malta manchester manhattan manila
manitoba marrakesh mars marseille maryland massachusetts mauritania mauritius mecca mediterranean melbourne memphis
mercury mexico mexico_city miami michigan middle_east midwest milan milky_way milwaukee minneapolis minnesota
mississippi missouri moldova monaco mongolia montana montenegro montevideo montreal morocco moscow mozambique mumbai
munich myanmar nairobi namibia naples narnia nashville nebraska nepal neptune netherlands nevada new_delhi new_england
new_hampshire new_jersey new_mexico new_orleans new_south_wales new_york new_zealand newark newcastle newfoundland
niagara niagara_falls nicaragua niger nigeria nile norfolk normandy north_america north_carolina north_dakota
north_korea north_pole northern_ireland norway norwich nottingham nova_scotia oakland oceania ohio oklahoma omaha oman
ontario oregon orlando osaka oslo ottawa oxford pacific pakistan palestine panama papua_new_guinea paraguay paris
pasadena patagonia pennsylvania persia perth peru philadelphia philippines philly phoenix pisa pittsburgh pluto plymouth
poland pompeii portland porto portsmouth portugal prague princeton provence puerto_rico punjab qatar quebec queens
queensland quito raleigh red_sea reno reykjavik rhine rhode_island richmond riga rio rio_de_janeiro riyadh rockies
romania rome rotterdam russia rwanda sacramento sahara saigon salem salt_lake_city samoa san_antonio san_diego
san_francisco san_jose santa_fe santiago sao_paulo sardinia saskatchewan saturn saudi_arabia savannah scandinavia
scotland seattle seine senegal seoul serbia seville seychelles shanghai sheffield siberia sicily sierra_leone singapore
slovakia slovenia sofia soho somalia somerset south_africa south_america south_carolina south_dakota south_korea
south_pole southampton spain sparta springfield sri_lanka stanford stockholm stonehenge sudan suffolk sumatra sunderland
suriname surrey sussex swansea sweden switzerland sydney syria tahiti taipei taiwan tajikistan tampa tanzania tasmania
tehran tel_aviv tenerife tennessee texas thailand thames tibet timbuktu times_square togo tokyo tonga toronto trinidad
tripoli troy tucson tulsa tunis tunisia turin turkey turkmenistan tuscany uganda uk ukraine united_kingdom united_states
uranus uruguay usa utah uzbekistan valencia vancouver vatican vegas venezuela venice venus vermont verona vesuvius
victoria vienna vietnam virginia wales wall_street warsaw washington wellington wembley west_virginia westminster
white_house wichita wimbledon windsor winnipeg wisconsin wyoming yale yellowstone yemen york yorkshire yosemite
yugoslavia yukon zagreb zambia zanzibar zimbabwe zurich
[name brand]
aldi amtrak arbys argos arsenal asda bbc cadbury cbs celtics cheerios chipotle cia cnn costco crayola dennys dodgers
dunkin espn everton fbi fedex gatorade greggs harrods hbo hershey itv kleenex lakers lidl marmite mlb nandos nasa nascar
nato nba nbc nfl nhl nhs primark qantas sainsbury target tesco tottenham twinkie vegemite verizon waitrose walgreens
walmart weetabix wendys yankees
