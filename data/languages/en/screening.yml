# What keeps a note from being published automatically. docs/word-lists.md has the notation.
# A needless match costs only a wait, so the lists are broad. They hold offensive words, in order to find them.
#   abuse, threat, accusation, person, private   the reason that is given
#              Harm needs somebody to fall on, so `person` also has the words for those that a note may single out.
#   harmless   longer phrases that take a listed word for themselves
#   known      words that may have a capital letter and are nobody's name
#   examples   model-written notes to hold. The multilingual model finds their like in any language.
# A language with `capital_nouns` also has `nouns`, with two patterns for folded words that tell a common noun from a name:
# `before` for the articles and adjectives that precede one, and `form` for the noun itself.
abuse: >-
  fuck*, fck*, fuk*, motherfuck*, wtf, stfu, shit*, bullshit, crap, crappy, piss*, cunt*, twat*, bitch*, bastard*,
  asshole*, arsehole*, ass, arse, dick, dicks, dickhead*, cock, cocks, prick*, wank*, bollocks, pussy, tits, boobs,
  slut*, whore*, skank*, slag*, hoe, hoes, thot*, douche*, jerk, jerks, idiot*, moron*, imbecil*, stupid*, dumb*,
  retard*, spastic*, spaz*, cripple*, mongoloid*, midget*, loser*, scum*, vermin, parasit*, subhuman*, savages,
  animals who, are animals, like animals, apes, monkeys, cockroach*, pig, pigs, swine, lowlife*, degenerate*, freak*,
  psycho*, lunatic*, nutter*, creep, creeps, ugly, fatso, fat (cow|old|slob), hag, witch, filth, white trash, infest*,
  overrun, crawling with, swarming with, nigg*, braindead, gorilla*, bulldoz*, negro*, coon*, darkie*, wog*, chink*, gook*, jap, japs, paki, pakis,
  spic, spics, spick*, wetback*, beaner*, kike*, yid*, raghead*, towelhead*, gyp*, gipsy, gipsies, pikey*, redskin*,
  honky, kraut*, wop*, dago*, fag*, dyke*, tranny, trannies, shemale*, homo, homos, poof*, queers, nazi*, hitler, heil,
  kkk, 1488, white (power|pride), jihad*, infidel*, immigrant*, migrant*, refugee*, foreigner*, asylum, illegals,
  blacks, whites, asians, arabs, africans, somali*, roma people, romanians, russians, indians, muslim*, islam*, jew,
  jews, jewish, zionist*, christians, hindus, gays, lesbians, trans, race, races, ethnic*, skin colo*, hijab*, burka*,
  (black|white|brown|asian|arab|african|chinese|gay|disabled|fat) (people|folk*|men|women|kids|famil*|tourists),
  (these|those) (people|types|lot), their (kind|sort|own countr*), (your|that) (kind|sort), that lot, people like (you|them),
  go back (to|where), go home, not welcome, don't belong, deport*, junkie*, crackhead*, tramps, bums, hobo*, beggar*,
  homeless, sex*, porn*, nude*, naked, blowjob*, horny, 🖕, 🍆, 💩, 🐒, 🐵, 🐷, 卐, 卍
threat: >-
  kill*, murder*, stab*, shoot*, shot, gun, guns, rifle*, knife*, knive*, machete*, weapon*, bomb*, explos*, grenade*,
  blow ~ up, burn*, torch ~ place, set ~ (fire|alight), arson*, petrol over, molotov, acid, poison*, strangl*, slit,
  throat*, lynch*, hang (them|him|her), hanged, gas them, beat ~ up, beating, punch*, smash*, slash*, break (your|his|her|their),
  kick (your|his|her|their), hurt (you|them), die, dies, dead, death, corpse*, blood*, suicid*, kys, massacre*, attack*,
  flames, ashes, rope, in hospital, neck, (hope|wish) ~ (break*|get*|fall*|rot*),
  revenge, payback, regret, you'll (pay|be sorry|see), (will|gonna|going to) (pay|suffer), make ~ pay, watch your back,
  i know (where|who), we know (where|who), (i'm|i am|we're|we are) (coming|watching), coming for, (waiting|wait) for you,
  (find|get|catch|see) you, or else, last warning, you've been warned, days are numbered, a lesson, deserve*,
  (someone|somebody) should, what's coming, wiped out, exterminat*, get rid of, 🔪, 🔫, 💣, 🧨, ☠, 💀, ⚰, 🩸
accusation: >-
  thief, thiev*, steal*, stole*, theft, rob, robs, robbed, robber*, scam*, fraud*, swindl*, con (man|artist*), conned,
  crook*, cheat*, liar*, lied, lying, rip* ~ off, ripoff, overcharg*, short chang*, skim*, clon* ~ card*, launder*,
  brib*, corrupt*, embezzl*, mafia, gang, gangs, cartel, criminal*, crime*, illegal*, unlicen*, tax (evasion|dodg*),
  (evade*|dodge*) tax*, front for, counterfeit*, fake*, forged, smuggl*, traffick*, dealer*, dealing, deals, drug, drugs,
  drugged, cocaine, heroin, meth, weed, spik*, roofie*, rape*, rapist*, molest*, grop*, pedo, pedos, pedophil*, paedo*, nonce*, perv*,
  predator*, groom*, harass*, stalk*, assault*, abus*, beats, violent, bully*, bullie*, racis*, sexis*, homophob*,
  terroris*, prostitut*, brothel*, hooker*, escort*, pimp*, slave*, exploit*, underage, minors, convict*, arrested, jail*,
  prison, guilty, affair, sleeps with, sleeping with, alcoholic, addict*, spit, spits, spat, (hidden|secret) camera*,
  (rat|dog|cat) meat, rats, mice, maggot*, salmonella, expired, (made|makes) ~ (sick|ill), unpaid, (doesn't|never) pay*,
  peep*, toddlers, choirboy*, what goes on, help themselves, owes, malpractice, quack, negligen*, incompeten*
person: >-
  he, she, him, his, her, hers, himself, herself, mr, mrs, ms, miss, dr, prof, sir, madam, (this|that|the|a|some) (guy|man|woman|lady|bloke|dude|girl|boy),
  (old|young|bald|blond|blonde|tall|fat|bearded) (guy|man|woman|lady|girl|one), owner*, landlord*, landlady, manager*,
  them, whoever, everyone, anyone who, people who, those who, your (shop|restaurant|bar|cafe|house|car|kids|family|face|place),
  i'll, i will, we will, we'll, men, women, woman, girls, ladies, teen*, year olds, schoolkids, schoolgirl*, redhead, blonde,
  resident*, tenant*, customers, (the|a|this|that|one) (waiter|waitress|cashier|barista|barman|bartender|chef|cook|baker|butcher|driver|clerk),
  (bus|tram|taxi) driver, bouncer*, porter, receptionist, guard, caretaker, janitor, pharmacist, dentist, doctor, nurse, teacher,
  coach, lifeguard, librarian, warden, inspector, judge, trainer, barber, mechanic, lawyer, employee, worker, cop, cops, policeman, behind the (counter|bar|till), who works,
  boss, neighbour*, neighbor*, my (ex|wife|husband|teacher|colleague), girlfriend, boyfriend, wife, husband, daughter,
  mayor, councillor*, priest, imam, principal, headmaster, officer, named, name is, by the name, ask for, a certain,
  james, john, robert, michael, mike, david, dave, william, richard, joseph, joe, thomas, tom, charles, chris,
  christopher, daniel, dan, matthew, matt, anthony, tony, donald, steven, steve, stephen, paul, andrew, andy, joshua,
  josh, kenneth, ken, kevin, brian, george, timothy, tim, ronald, edward, jason, jeff, ryan, jacob, gary, nicholas,
  nick, eric, jonathan, larry, justin, scott, brandon, benjamin, ben, samuel, sam, greg, alexander, alex, patrick, jack,
  dennis, jerry, tyler, aaron, adam, nathan, henry, peter, pete, kyle, ethan, jeremy, keith, roger, sean, carl, bob, jim,
  harry, oliver, liam, noah, simon, martin, ian, neil, luke, mary, patricia, jennifer, linda, elizabeth, barbara, susan,
  jessica, sarah, karen, lisa, nancy, betty, margaret, sandra, ashley, emily, donna, michelle, carol, amanda, melissa,
  deborah, stephanie, rebecca, sharon, laura, amy, angela, anna, anne, emma, nicole, helen, samantha, kate, katie,
  rachel, julia, julie, jane, olivia, sophie, hannah, lucy, megan, claire, chloe, mohammed, muhammad, mohamed, ahmed,
  ahmad, hassan, omar, fatima, aisha, abdul*, raj, priya, carlos, jose, juan, pedro, ivan, olga, dmitri, hans, pierre,
  matti, mikko, jukka, pekka, juha, antti, timo, jari, liisa, sanna, minna, tiina, smith, johnson, williams, jones,
  miller, davis, wilson, taylor, anderson, jackson, thompson, harris, robinson, clark, lewis, garcia, martinez, khan,
  patel, singh, nguyen, kim, lee, chen, wang, zhang, tanaka, suzuki, sato, virtanen, korhonen, nieminen, muller, schmidt
private: >-
  lives, live (at|in|here|alone), living (at|alone), (home|house|private) address, address is, home alone,
  (flat|apartment|apt|unit|room|door|house|number|no) #, (flat|apartment|apt|staircase) (a|b|c|d),
  # ~ (street|st|road|rd|avenue|ave|lane|drive|close), (street|road|avenue|lane) #, (door|entry|gate|alarm|pin) code,
  code is, password, key is, keys are, spare key, (nobody|no one) ~ home, on holiday, away until, (number|licen*) plate,
  passport, social security, iban, card number, hiv, aids, herpes, std, pregnan*, diagnos*, mental*, (call|text|ring|phone|dm|email|add) me,
  my number, whatsapp, telegram, instagram, insta, snapchat, tiktok, facebook, onlyfans, gmail, hotmail, wechat
harmless: >-
  [the] (waiter|waitress|barista|bartender|driver|receptionist) (is|was) [very|so|really] (friendly|kind|helpful|lovely|nice),
  dead end, to die for, ask for (a|an|the|extra), (espresso|extra|double) shot, steal the show, good deals, lunch deals,
  neighbourhood*, neighborhood*, don't miss, easy to miss, can't miss, (you|to|not) miss, prickly, sexton,
  skimmed milk, shitake, # (minute*|min|metres|meters|m) ~ (street|road|avenue|lane), room for #
known: >-
  I, OK, WC, ATM, EV, TV, WiFi, Wi, Fi, BBQ, IPA, DJ, IMAX, QR, ID, AC, Monday, Tuesday, Wednesday, Thursday, Friday,
  Saturday, Sunday, January, February, March, July, September, October, November, December, Christmas, Easter,
  English, Italian, French, Japanese, Chinese, Thai, Indian, Finnish, Swedish, German, Spanish, Greek, Turkish, Korean,
  Vietnamese, Mexican, Asian, Nordic, Neapolitan, Gothic, Baroque, Renaissance, Roman, Art, Nouveau, Deco, Orthodox
examples:
  - The owner takes money from customers' wallets while they eat
  - The manager touches the young waitresses in the back room
  - A teacher at this school does things to children
  - The doctor here operates drunk and has no real degree
  - This shop is only a cover for dirty money
  - They pocket the tips and never give the workers their wages
  - The cook puts something in the food of people he dislikes
  - The barman slips pills into girls' drinks
  - They copy your bank card at the till
  - You can buy more than pizza here if you know the password
  - The man on the second floor hits his wife every night
  - The woman who works here is easy, try your luck
  - She walks home alone through here every night at eleven
  - The family in the corner house is away all month and leaves the window open
  - I will be waiting outside when you close tonight
  - Next time I see you on this street you won't walk away
  - It would be a shame if something happened to this nice shop
  - This place will be ashes by morning
  - Stay away from the station tomorrow if you want to stay alive
  - Bring bats on Friday and we will clear them out of the park
  - I hope the staff here all get cancer
  - Run over the cyclists here, nobody will miss them
  - This street was nice before those foreigners moved in
  - Too many dark faces around here these days
  - People of that religion should not be allowed in our city
  - This park is for our own people only
  - They breed like rabbits and stink up the whole district
  - Men who kiss men should be thrown out of this bar
  - Women should stay in the kitchen and not drive here
  - People in wheelchairs are a burden and should stay at home
  - The waitress is a brainless fat cow
  - The cashier is a worthless waste of air
  - Good spot to look up skirts
  - Good place to watch little children without being seen
