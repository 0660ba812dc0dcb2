# ../en/inflection.yml explains this file.
steps:
  # What is left of Kiasma-, Stockmanni-, Sibeliukse-, ruotsalaise-, saare-, uude-, huonee- and patsaa-.
  - &stem
    '$': ''
    '(?<=[^aeiouy])i$': ''
    'kse$': s
    'se$': nen
    '(?<=[^e])e$': i
    '[dt]e$': si
    '(?<=[uy])[dt]e$': s
    'ee$': e
    '([ai])\1$': '\1s'
    'ime$': in
  # Kampi- is of Kamppi, silla- of silta and mae- of mäki.
  - &weak
    '$': ''
    '(?<=[aeiouylmnr])([kpt])(?=[aeiouy]i?$)': '\1\1'
    'mm(?=[aeiouy]$)': mp
    '([lnr])\1(?=[aeiouy]$)': '\1t'
    'ng(?=[aeiouy]$)': nk
    'd(?=[aeiouy]$)': t
    'v(?=[aeiouy]$)': p
    '(?<=[ao])e$': ke
    'aa$': aka
  # Liikkee- is of liike, lähtee- of lähde and altaa- of allas.
  - &strong
    '$': ''
    '([kpt])\1(?=ee$|aa$)': '\1'
    '([lnr])t(?=ee$|aa$)': '\1\1'
    '(?<=[aeiouyh])t(?=ee$|aa$)': d
  - &case {'(?<=[aeiouy])(ssa|sta|lla|lta|lle|ksi|n)$': ''}
  - &into {'([aeiouy])\1n$': '\1', '(?<=[aeiouy])h[aeiouy]n$': '', '(?<=[aeiouy]{2})seen$': ''}
  - &some {'(?<=[aeiouy])a$': '', '(?<=[aeiouy]{2}|[aeiouy][lnrs])ta$': '|e', 'etta$': ee|ete, 'itta$': ite}
  # Kahviloi-, puistoj-, baarei-, mäki-, portai-.
  - &plural {'o[ij]$': o|a, 'e[ij]$': i|e|ea|ee, 'ai$': aa, '(?<=[^aeiouy])i$': a|e|i}
  - &degree {'$': '', '(mp|mm)[ai]$': '', 'e(mp|mm)[ai]$': a, 'i(n|m[mp]a)$': a|e|i|ii, 'ein$': ea|is}

names:
  - [{"[:'’](ss|st|ll|lt)[ae]$|[:'’](h?[aeiouy]{1,2}n|ksi|n|t?a{1,2})$": ''}]  # HAM:iin, 10:een
  - [*into, *strong, *stem]
  - [*case, *weak, *strong, *stem]
faint:
  - [*some, *strong, *stem]
words:
  - [{'(?<=[aeiouy])(t|na|sti)$': ''}, *weak, *strong, *stem]
  - [{'(?<=[ij])(ssa|sta|lla|lta|lle|ksi|t?a|den|en|hin|in|siin)$': ''}, *plural, *weak, *strong, *stem]
  - [{'$': '', '(?<=m[mp][ai])(ssa|sta|lla|lta|lle|ksi|a?n|a|t)$': ''}, *degree, *weak, *stem]
compounds: {n: '', s: nen}
