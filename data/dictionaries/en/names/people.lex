# Given names, surnames, characters and famous people of the English-speaking world. Model-labelled.
[name given m]
aaron abe abel abraham adam adrian aiden al alan albert alec alex alexander alfie alfred allan allen alvin amos andrew
andy angus anthony archie arnold arthur asher austin barney barry bart ben benedict benjamin benny bernard bernie bert
bill billy blake bob bobby boris brad bradley brady brandon brendan brent brett brian bruce bryan bryce byron caleb
calvin cameron carl carter casey cecil cedric chad charles charlie chester chris christian christopher chuck clarence
clark claude clayton cliff clifford clint clive clyde cody cole colin connor conrad corey craig curtis cyril cyrus dale
damian damon dan daniel danny darren daryl dave david dean dennis derek desmond devin dexter dick dominic don donald
doug douglas drew duncan dustin dwayne dwight dylan earl ed eddie edgar edmund edward edwin eli elijah elliot elmer
elton elvis emmett eric ernest ernie ethan eugene evan everett ezra felix fergus finn floyd francis frank frankie
franklin fred freddie freddy frederick gabe gabriel gareth garrett gary gavin gene geoff geoffrey george gerald gerard
gilbert glen glenn gordon graham grant greg gregory gus hal hank harold harrison harry harvey hector henry herb herbert
herman homer horace howard hubert hugh hugo ian igor ike irving irwin isaac isaiah ivan jack jackson jacob jake james
jamie jared jason jasper jay jed jeff jeffrey jeremiah jeremy jerome jerry jesse jim jimmy joe joel joey john johnny jon
jonah jonathan jordan joseph josh joshua jude julian julius justin kai karl keith ken kenneth kenny kent kevin kieran
kirk kurt kyle lance larry laurence lawrence lee len lenny leo leon leonard leroy lester levi lewis liam lionel lloyd
logan lou louie louis lucas luke luther malcolm marc marcus mark martin marty marvin mason matt matthew maurice max
maxwell mel melvin michael mick mickey mike miles milo milton mitch mitchell monty morris murray nate nathan nathaniel
ned neil nelson nicholas nick nigel noah noel nolan norman oliver ollie omar orson oscar oswald otis otto owen pat
patrick paul percy perry pete peter phil philip phillip preston quentin quincy quinn ralph randall randy ray raymond
reggie reginald rex rich richard richie rick ricky rob robbie robert rod rodney roger roland ron ronald ronnie rory ross
roy rufus rupert russ russell ryan sam sammy samuel saul scott sean sebastian seth shane shaun shawn sheldon sid sidney
simon solomon spencer stan stanley stephen steve steven stewart stuart ted teddy terence terry theo theodore thomas tim
timmy timothy tobias toby todd tom tommy tony travis trent trevor tristan troy tucker tyler tyrone ulysses uriah vernon
vic victor vince vincent virgil wade wallace wally walt walter warren wayne wendell wes wesley wilbur will william
willie willy winston woody wyatt xander xavier yusuf zach zachary zack zane zeke
[name given f]
abby abigail ada addison adele agatha agnes alexa alexandra alexis alice alicia alison allison alyssa amanda amber
amelia amy andrea angela angie anita ann anna annabel anne annie april ashley audrey ava barbara beatrice becky belinda
bella beth bethany betsy betty beverly bianca bonnie brenda brianna bridget britney brittany brooke caitlin camilla
candice cara carla carly carol caroline carolyn carrie cassie catherine cathy cecilia charlotte chelsea cheryl chloe
christina christine cindy claire clara clare claudia colleen connie courtney cynthia daisy dana danielle daphne darlene
dawn debbie deborah delilah denise diana diane dolly donna dora doris dorothy edith edna eileen elaine eleanor eliza
elizabeth ella ellen ellie eloise elsie emily emma erica erin esther ethel eva eve evelyn evie faith fay felicity fiona
florence fran frances freya gabby gail gemma georgia georgina gertrude gillian gina ginny gladys gloria grace greta gwen
hailey haley hannah harper harriet hazel heather heidi helen helena hilary hilda hillary holly ida imogen ingrid irene
iris isabel isabella isabelle isla ivy izzy jackie jacqueline jade jan jane janet janice jasmine jean jen jenna jennifer
jenny jess jessica jessie jill jo joan joanna joanne jocelyn jodie josephine josie joy joyce judith judy julia julie
juliet june kara karen kate katherine kathleen kathryn kathy katie katrina katy kay kayla kelly kelsey kendra kim
kimberly kirsten kristen kylie lana lara laura lauren laurie layla leah lena leslie lillian lily linda lindsay lindsey
lisa liz lizzie lois lola lori lorraine louise lucy luna lydia lynn mabel maddie madeline madison mae maggie mandy
marcia margaret maria marian marie marilyn marion marjorie martha mary matilda maud maureen maya meg megan melanie
melissa meredith mia michelle mildred millie miranda miriam molly mona monica nancy naomi natalie natasha nell nellie
nicola nicole nikki nina nora norma octavia olga olive olivia opal ophelia paige pam pamela patricia patsy patty paula
pauline pearl peggy penelope penny phoebe phyllis pippa polly poppy priscilla queenie rachel rebecca regina renee rhonda
rita roberta rosa rose rosemary rosie roxanne ruby ruth sabrina sadie sally samantha sandra sandy sara sarah scarlett
serena shannon sharon sheila shelby shelley sherry shirley sienna sonia sophia sophie stacy stella stephanie sue susan
susie suzanne sylvia tabitha tammy tanya tara taylor teresa tess tessa thelma theresa tiffany tina tracy trish trudy uma
una ursula valerie vanessa vera veronica vicky victoria viola violet virginia vivian wanda wendy whitney willow wilma
winnie xena yasmin yolanda yvette yvonne zara zelda zoe zoey
[name family]
abbott adams allen anderson andrews armstrong arnold atkinson austen bailey baker baldwin barker barnes barrett bates
baxter bell bennett berry bishop black blair booth bowen boyd bradley brady brennan brooks brown bryant buchanan burke
burns burton bush butler byrne campbell carlson carpenter carr carroll carson carter chambers chandler chapman churchill
clark clarke clinton cohen cole coleman collins cook cooper cox crawford cunningham curtis dalton daniels davidson
davies davis dawson dickens dickinson dixon donovan douglas doyle duncan dunn edwards elliott ellis emerson evans
ferguson fisher fitzgerald fleming fletcher flynn ford foster fowler fox franklin fraser freeman fuller gallagher
gardner gibbs gibson gordon graham grant gray green greene griffin griffith hall hamilton hancock hansen hanson hardy
harper harris harrison hart hawkins hayes henderson hicks higgins hill hoffman hogan holland holmes holt hopkins howard
howell hudson hughes hunt hunter ingram irwin jackson jacobs james jefferson jenkins jennings jensen johnson johnston
jones jordan kane keller kelly kennedy kerr king knight knox lambert lane lawrence lawson lee lewis lincoln lloyd lynch
macdonald mackenzie marsh marshall martin mason matthews mccarthy mccoy mcdonald meyer miller mills mitchell monroe
montgomery moore morgan morris morrison murphy murray myers nash nelson newman newton nichols nixon norris norton oliver
olson osborne owens palmer parker parsons patel patterson payne pearson perkins perry peters peterson phillips porter
potter powell pratt price quinn reagan reed reeves reid reynolds rhodes richards richardson riley roberts robertson
robinson rogers roosevelt ross russell ryan sanders saunders schmidt scott shaw simmons simpson sinclair singh smith
snyder spencer stevens stevenson stewart stone sullivan sutton swift taylor thatcher thomas thompson thomson thornton
truman tucker turner underwood vance vaughan wagner walker wallace walsh walters ward warner warren washington watkins
watson watts weaver webb webster wells west wheeler white wilde wilkinson williams williamson willis wilson wood woods
wright yates young zimmerman
[name figure]
achilles allah apollo athena biden bigfoot buddha byron caesar chaucer christ churchill cinderella cleopatra columbus
cupid darwin dracula dumbledore edison eeyore einstein elmo frankenstein gandalf gatsby god goldilocks grinch hamlet
hemingway hercules hermione jesus keats kermit lancelot lincoln loki lucifer macbeth merlin moses napoleon nessie obama
odin oprah orwell othello paddington piglet pinocchio poe pooh rapunzel romeo rudolph santa satan scrooge shakespeare
sherlock tarzan thor tigger tolkien trump twain voldemort watson wordsworth zeus
[name full]
abraham_lincoln agatha_christie amelia_earhart babe_ruth benjamin_franklin bill_clinton charles_darwin charles_dickens
charlie_brown david_attenborough doctor_who dolly_parton edgar_allan_poe emily_dickinson father_christmas
florence_nightingale george_orwell george_washington gordon_ramsay guy_fawkes henry_ford hillary_clinton
huckleberry_finn humpty_dumpty isaac_newton jack_frost jane_austen jane_eyre joe_biden johnny_cash king_arthur
king_charles margaret_thatcher mark_twain martin_luther_king mary_poppins mother_goose neil_armstrong oliver_twist
oscar_wilde peter_pan peter_rabbit prince_harry princess_diana queen_elizabeth queen_victoria richard_nixon roald_dahl
robin_hood ronald_reagan rosa_parks santa_claus sleeping_beauty snow_white stephen_king thomas_edison thomas_jefferson
tom_brady tom_sawyer uncle_sam virginia_woolf william_shakespeare willy_wonka winston_churchill
