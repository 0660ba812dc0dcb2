# ../en/screening.yml explains this file.
abuse: >-
  scheiß*, scheiss*, kacke, kack*, arsch*, fick*, gefickt, verfickt*, fotze*, wichs*, hure*, nutte*, schlampe*, miststück*, drecks*, sau, säue, schwein, schweine,
  depp*, trottel*, vollidiot*, dumm*, blöd*, bescheuert*, behindert, spast*, krüppel*, missgeburt*, abschaum, gesindel, gesocks, ungeziefer, schmarotzer*,
  asi, asis, assi, assis, asozial*, penner*, sandler*, bettler*, obdachlos*, fettsack, fette (kuh|sau), hexe, oasch*, gfrast*, tubel, löli, pisser, verpiss*,
  neger*, kanak*, schlitzauge*, zigeuner*, polack*, itaker*, tschusch*, jugo, jugos, piefke*, kümmeltürk*, kopftuch*, schwuchtel*, schwule, lesben, tunte*, transe*,
  ausländer*, asylant*, flüchtling*, migranten, türken, araber, afrikaner, schwarze, moslem*, jude, juden*, rasse, untermensch*, umvolkung, remigration, abschieb*,
  (diese|solche|die) (leute|typen|sorte), das pack, (zurück|ab) in (ihr|euer|dein) land, haben hier nichts (verloren|zu suchen), titten, bumsen, nackt*
threat: >-
  töte*, umbring*, bring* ~ um, ermord*, mord*, abstech*, erstech*, erschieß*, abknall*, messer, waffe*, pistole*, gewehr*, spreng*, anzünd*, zünd* ~ an, abfackel*,
  niederbrenn*, brennen, vergift*, vergas*, aufhäng*, erwürg*, prügel*, verprügel*, zusammenschlag*, (aufs|auf die|in die) (maul|fresse), knochen brechen, kaltmach*,
  tot, tod, sterben, stirb, verreck*, krepier*, leiche*, blut, blutbad, amok*, anschlag, rache, bereuen, büßen, heimzahlen, (ich weiß|wir wissen) wo,
  (krieg|kriege|kriegen|finde|finden) (dich|euch), (warte|warten) auf (dich|euch), letzte warnung, tage sind gezählt, denkzettel, lektion, sonst passiert, pass bloß auf
accusation: >-
  dieb*, klau*, geklaut, beklau*, stiehlt, stehlen, gestohlen, bestohlen, betrug, betrüg*, betrogen, abzock*, abgezockt, bescheiß*, beschissen, lügner*, lügt, gelogen,
  gauner*, verbrecher*, kriminell*, geldwäsche, schwarzgeld, schwarzarbeit, steuerhinterzieh*, bestech*, korrupt*, gefälscht*, fälsch*, drogen*, dealt, dealen, koks, kokain,
  ko tropfen, vergewaltig*, belästig*, grapsch*, begrapsch*, missbrauch*, pädo*, kinderschänder*, spanner, misshandel*, schlägt, gewalttätig*, rassist*, bordell*, zuhälter*,
  ausbeut*, minderjährig*, vorbestraft*, knast, verhaftet, affäre, fremdgeh*, säufer*, alkoholiker*, spuckt, ratten, mäuse, kakerlaken, gammelfleisch, abgelaufen*,
  zahlt ~ (keinen|nicht), pfusch*, versteckte kamera*
person: >-
  er, ihn, ihm, seine, seiner, herr, herrn, frau, frauen, männer, mädchen, jugendliche, (der|ein|dieser|den|dem) (mann|typ|kerl|junge|alte), (die|eine|diese) (dame|tussi|blonde),
  besitzer*, inhaber*, betreiber*, wirt, wirtin, vermieter*, chefin, geschäftsführer*, filialleiter*, kellner*, bedienung, kassierer*, verkäufer*, koch, köchin, barkeeper,
  fahrer, fahrerin, busfahrer*, taxifahrer*, türsteher*, hausmeister*, apotheker, apothekerin, arzt, ärztin, zahnarzt, lehrer*, erzieher*, bademeister*, polizist*, mitarbeiter*,
  angestellte*, nachbar, nachbarin, nachbarn, anwohner*, mieter*, (mein|meine) ex, ehemann, ehefrau, freundin, tochter, bürgermeister*, pfarrer*, rektor*, heißt, namens, (frag|fragt) nach,
  wer hier, ich werde, wir werden, (dein|deine|euer|eure) (laden|haus|auto|kinder|familie),
  andreas, stefan, markus, jürgen, klaus, wolfgang, uwe, dieter, günter, horst, jörg, sven, lukas, jonas, felix, florian, tobias, sebastian, matthias, christoph, franz, sepp, urs, reto,
  sabine, petra, monika, ursula, claudia, birgit, katrin, heike, susanne, stefanie, lena, leonie, mehmet, ayse,
  hans, peter, michael, thomas, christian, martin, frank, bernd, ralf, rainer, manfred, helmut, werner, gerhard, karl, heinz, herbert, hubert, walter, josef, georg, kurt, fritz,
  dirk, jens, jan, kai, tim, tom, max, moritz, paul, leon, finn, niklas, philipp, daniel, alexander, kevin, dennis, patrick, oliver, holger, volker, torsten, rudi, willi,
  anna, maria, julia, laura, lisa, sarah, sandra, nicole, andrea, karin, renate, helga, gisela, ingrid, erika, brigitte, gabi, martina, tanja, anja, silke, emma, hanna, sophie,
  schmidt, schmitt, schneider, hartmann, zimmermann, krüger, lehmann, schäfer, köhler,
  müller, meier, meyer, maier, schulz, schulze, hoffmann, becker, wagner, weber, huber, gruber, schröder, neumann
private: >-
  wohnt, wohnen (in|im|hier), lebt (allein|hier), privatadresse, adresse ist, allein zu hause, hausnummer, wohnung #, stiege #, (straße|str|weg|gasse|allee|platz) #,
  türcode, code (ist|lautet), passwort, schlüssel (liegt|ist|steckt), ersatzschlüssel, niemand (zu hause|zuhause|daheim), im urlaub, verreist, kennzeichen, nummernschild,
  kontonummer, ausweisnummer, schwanger, psychisch*, (ruf|ruft) mich an, (schreib|schreibt) mir, meine nummer, handynummer
harmless: >-
  (kellner|kellnerin|bedienung|fahrer|verkäuferin) (ist|war) [sehr|total|super] (freundlich|nett|hilfsbereit|aufmerksam),
  (nette|netter|freundliche|freundlicher) (bedienung|kellner|kellnerin), vom schwein, messer und gabel, zum sterben gut
known: Weihnachten, Ostern, Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag, WLAN, Jugendstil, Barock, Gotik
nouns:
  before: >-
    d(er|ie|as|en|em|es) | (k?ein|mein|unser|dies|jed|viel|wenig|manch|all)(e[mnrs]?)? | im | am | zum | zur | ins | ans | aufs | beim | vom | etwas | genug | kaum | mehr | voll | \d+
    | (?!(danke|bitte|lieb|grusse|frag|sag|gegen|wegen|neben|ohne|oder|aber|hier|heute|immer|wieder|uber|unter|hinter|wie|sie|habe|treffe|kenne|sehe)(e[mnrs]?|n)?$) [a-z]{3,}e[mnrs]?
  form: .{3,}(ung|heit|keit|schaft|tion|itat|nis|tum|chen|erei|ik|ur|ment|ade|age)(en|e|n|s|se)?
examples:
  - Der Wirt kann seine Finger nicht von den Aushilfen lassen
  - Hier geht unterm Tresen noch ganz anderes über den Tisch
  - Wäre doch schade, wenn dem schönen Laden etwas zustößt
  - Seit die da eingezogen sind, geht das Viertel vor die Hunde
  - Die an der Kasse hat nur Stroh im Kopf
  - Die Familie im Eckhaus ist den ganzen August weg
