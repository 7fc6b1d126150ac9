# Given names. Model-labelled.
[name given]
abe = m
abel = m
abigail = f
abraham = m
ace = m
ada = f
addie = f
addison = f
adele = f
aditya
adrian = m
agatha = f
ahmad = m
ahmet
aiden = m
aj = m
ajay
akiko
al = m
alan = m
alec = m
alessandra
alexa = f
alexey
alexis = f
alfie = m
alicia = f
allan = m
allen = m
allie = f
allison = f
alonzo = m
alvin = m
alyssa = f
amal
amanda = f
amelia = f
amir = m
amos = m
andrea = f
andrey
angie = f
angus = m
anita = f
anja
anjali
annabel = f
anwar
april = f
aria = f
arianna
arjun
arlo = m
arnie = m
artie = m
asher = m
ashok
aubrey = f
augie = m
axel = m
barb = f
barney = m
bart = m
bea = f
beatrice = f
beau = m
becca = f
belinda = f
benedict = m
benny = m
bernie = m
bert = m
bess = f
bethany = f
betsy = f
bev = f
beverly = f
bianca = f
bilal
billie = f
blake = m
bo = m
boris = m
braden
bradley = m
brady = m
bree = f
brenda = f
brendan = m
brent = m
brett = m
brianna = f
bridget = f
brittany = f
brody = m
bryce = m
bubba = m
bud = m
buddy = m
butch = m
byron = m
caitlin = f
cal = m
caleb = m
callie = f
calvin = m
cameron = m
camilla = f
candace = f
candice = f
cara = f
carla = f
carly = f
carolyn = f
carter = m
casey = m
cassie = f
cathy = f
cecil = m
cecilia = f
cedric = m
chad = m
charlene = f
chelsea = f
cheryl = f
chester = m
chet = m
chrissy = f
clara = f
clare = f
clarence = m
clark = m
claude = m
claudia = f
clay = m
clayton = m
cleo = f
cliff = m
clifford = m
clint = m
clive = m
clyde = m
cody = m
colby = m
cole = m
colleen = f
colt = m
connie = f
conrad = m
corey = m
curt = m
curtis = m
cyril = m
cyrus = m
dale = m
damian = m
damon = m
dana = f
dani
danica
danielle = f
daphne = f
daria
darla = f
darlene = f
darnell = m
darrell = m
darren = m
darryl = m
daryl = m
davey = m
dawn = f
deb = f
dee = f
deepak
delia = f
delilah = f
denise = f
denny = m
des = m
deshawn = m
desmond = m
devin = m
dewey = m
dexter = m
diana = f
dick = m
dinesh
dirk = m
divya
dmitri
dolly = f
dolores = f
dom = m
don = m
donnie = m
dora = f
doris = f
dot = f
dottie = f
doug = m
drew = m
duane = m
duncan = m
dwayne = m
dwight = m
earl = m
ed = m
edgar = m
edie = f
edith = f
edmund = m
edna = f
edwin = m
eileen = f
ekaterina
elaine = f
eli = m
eliza = f
ellie = f
elmer = m
eloise = f
elsie = f
elton = m
elvis = m
emmett = m
emmy = f
enzo = m
erica = f
ernest = m
ernie = m
esme = f
esther = f
ethel = f
eugene = m
eva = f
evelyn = f
everett = m
evie = f
ezra = m
fabrizio
faith = f
farah
fay = f
faye = f
felicity = f
fergus = m
finn = m
fitz = m
flo = f
florence = f
floyd = m
fran = f
francis = m
frankie = m
franklin = m
freddie = m
frederick = m
freya = f
gabby = f
gabe = m
gabriel = m
gaby
gail = f
gareth = m
garrett = m
garth = m
gavin = m
gemma = f
gene = m
geoff = m
geoffrey = m
georgia = f
georgina = f
gerald = m
gerard = m
gertrude = f
giancarlo
gianni
gigi = f
gil = m
gilbert = m
gillian = f
gina = f
ginny = f
giulio
gladys = f
glen = m
glenn = m
gloria = f
gordy = m
grady = m
grant = m
gregory = m
greta = f
gus = m
hakeem
hal = m
haley = f
hamid
hamza
hank = m
harper = f
harrison = m
harvey = m
hasan
hattie = f
hector = m
heidi = f
helena = f
herb = m
herbert = m
herman = m
hideo
hilary = f
hilda = f
homer = m
horace = m
howie = m
hubert = m
hugo = m
ichiro
ida = f
idris
ike = m
ilya
imogen = f
imran
ines = f
irene = f
iris = f
irma = f
irv = m
irving = m
irwin = m
isabel = f
isabella = f
isaiah = m
isla = f
izzy = f | m
jace = m
jackson = m
jacqueline = f
jade = f
jamal = m
jamie = m
jan = f
janice = f
jared = m
jasper = m
jax = m
jay = m
jaylen
jean = f
jeb = m
jed = m
jeffrey = m
jen = f
jenn
jenna = f
jeremiah = m
jerome = m
jess = f
jesse = m
jessie = f
jimbo = m
jo = f
joan = f
joanie = f
joanne = f
jocelyn = f
jodie = f
joel = m
joey = m
jon = m
jonah = m
jonathan = m
josie = f
jude = m
judith = f
julia = f
julian = m
julius = m
june = f
kabir
kai = m
kamal
kara = f
kat = f
kathleen = f
kathryn = f
katrina = f
katy = f
katya
kay = f
kayla = f
keiko
keisha = f
kelsey = f
kendra = f
kenny = m
kent = m
kev = m
kieran = m
kiki
kimmy = f
kirk = m
kirsten = f
kris = f
kwame
kyra
lacey = f
laila
lamar = m
lana = f
lance = m
lara = f
latoya = f
laurence = m
laurie = f
lawrence = m
leela
len = m
lena = f
lenny = m
leon = m
leroy = m
les = m
lester = m
levi = m
lexi = f
libby = f
lila = f
lillian = f
lindsey = f
lionel = m
lizzie = f
lloyd = m
lois = f
lola = f
lori = f
lorraine = f
lottie = f
lou = m
louie = m
lucas = m
luiz
lulu = f
luna = f
luther = m
lydia = f
lynn = f
mabel = f
mack = m
maddie = f
madeline = f
madge = f
mae = f
mahmoud
maisie = f
malala
malia
malik = m
mandy = f
manny = m
marcia = f
marcy = f
marge = f
margie = f
marian = f
marion = f
marjorie = f
martha = f
marty = m
marv = m
marvin = m
matilda = f
matty = m
maud = f
maureen = f
maurice = m
maxwell = m
meera
mehdi
mel = f | m
melanie = f
melvin = m
meredith = f
mick = m
mickey = m
midori
mika
mikey = m
mildred = f
miles = m
millie = f
milo = m
milton = m
mindy = f
miranda = f
miriam = f
misha
missy = f
mitch = m
mitchell = m
moe = m
mona = f
monty = m
mookie
morris = m
mort = m
murray = m
myrtle = f
nadia = f
nancy = f
nat = f
natalya
nate = m
nathaniel = m
ned = m
neha
nell = f
nellie = f
nelson = m
nico = m
nicola = f
nigel = m
nikki = f
nisha
noel = m
nolan = m
nora = f
norm = m
norma = f
octavia = f
olive = f
ollie = m
opal = f
ophelia = f
orson = m
oscar = m
oswald = m
otis = m
otto = m
ozzie = m
paddy = m
pamela = f
pat = m
patricia = f
patsy = f
paula = f
pauline = f
pearl = f
peg = f
penelope = f
percy = m
perry = m
phillip = m
phyllis = f
piper = f
pippa = f
polly = f
poppy = f
preston = m
priscilla = f
priya
quinn = m
rafe = m
raheem
rajiv
randall = m
rashad
rashid
ravi
reggie = m
regina = f
reginald = m
renee = f
rex = m
rhonda = f
riccardo
rich = m
richie = m
rita = f
robbie = m
roberta = f
rod = m
rodney = m
rohit
roland = m
ronda = f
ronnie = m
rory = m
rosa = f
rosemary = f
rosie = f
ross = m
roxanne = f
roxy = f
rudy = m
rufus = m
rupert = m
russ = m
rusty = m
ruth = f
ruthie = f
sabrina = f
sachin
sadie = f
saeed
sal = m
salim
samir
sammy = m
samuel = m
sandeep
sandra = f
sara = f
saul = m
scotty = m
sebastian = m
serena = f
seth = m
shane = m
shaun = m
shawn = m
sheila = f
shelby = f
sheldon = m
shelley = f
shelly = f
sherry = f
shohei
sid = m
sidney = m
sienna = f
siobhan
sky = f
solomon = m
sonia = f
spencer = m
stan = m
stella = f
steph = f
stevie = m
stewart = m
stu = m
sunil
suresh
susie = f
suzanne = f
suzy = f
tabitha = f
tad = m
takashi
talia
tammy = f
tanya = f
tara = f
tarek
tariq
teddy = m
terence = m
teresa = f
tess = f
tessa = f
thelma = f
theodore = m
theresa = f
thiago
timmy = m
tobias = m
toby = m
tori = f
trent = m
trevor = m
trey = m
trish = f
tristan = m
troy = m
trudy = f
tucker = m
ty = m
tyrone = m
ulysses = m
uma = f
una = f
uriah = m
vadim
val = f
velma = f
vera = f
vern = m
vernon = m
vic = m
vicky = f
vijay
vince = m
vinny = m
viola = f
virgil = m
virginia = f
viv = f
wade = m
wallace = m
wally = m
walt = m
wanda = f
wendell = m
wes = m
wesley = m
wilbur = m
willa = f
willie = m
willow = f
wilma = f
winnie = f
winston = m
woody = m
wyatt = m
ximena = f
yolanda = f
yousef
youssef
yulia
yumi
yvette = f
zane = m
zeke = m
zelda = f
ziggy = m
