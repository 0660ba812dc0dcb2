# How a language that Wayword lacks is told: by a script, as Unicode names it, or by its common words and own letters.
scripts: {ARABIC: ar, HANGUL: ko, CYRILLIC: ru, THAI: th}
letters: {et: õ, pl: ąćęłńśźż, pt: ãõ, sv: å, tr: ğış}
words:
  et: >-
    kuidas kuhu kus palun tahan tahaksin soovin saan minna jalutada jalgsi juurde lähim tere aitäh vii siit sinna
    teed läbi ilma kas mis kõige rahulik vaikne jaama kohvik soovime otsin näita pean kui kaua jalutuskäik marsruut mida vaadata siin lähedal ole hea
  nl: >-
    ik wil naar het een hoe waar kom kan graag lopen wandelen wandeling zonder niet zijn dichtstbijzijnde alsjeblieft
    alstublieft bedankt mij breng zoek buurt rustige voor wij willen hoelang fiets wat er bij deze op mijn geen liever graag dichtbij zien gaan naartoe ver moet uur kun jij
  pl: >-
    jak gdzie chcę chciałbym chciałabym dojść iść proszę jest najbliższa najbliższy spacer pieszo bez przez mnie się czy stąd
    dziękuję dzień dobry trasa zaprowadź pobliżu dworca nie na co tu tutaj mam można pokaż szukam trasę drogę droga ile poproszę cześć warto zobaczyć godzinę który od
  pt: >-
    quero queria gostaria onde fica até não você obrigado obrigada olá uma perto chego chegar caminho caminhar caminhada
    estação mais próximo pé eu sem com fazer passeio leve tem daqui ao na os rota mostre meu minha aqui banheiro escadas pode preciso estou ali também muito pelo pela
  sv: >-
    jag vill skulle vilja gå promenera promenad från hur finns närmaste utan och inte hej tack kommer mig vägen
    till någon något här lugn trappor på att är ett det vad med har ta mej behöver går långt dit härifrån snälla gärna runda minuter oss som
  tr: >-
    nasıl nerede istiyorum gitmek giderim gidebilirim yürümek yürüyüş yürüyerek lütfen yakın yakında bir için merhaba
    teşekkürler beni götür buradan kadar sakin değil ve ile nereye rota rotası gidelim göster bana dakika saat yol yolu olmadan çok bu lazım
