# ../en/inflection.yml explains this file.
steps:
  - &umlaut {'$': '', '(?<=[aou])(?<![aeq]u)e': ''}  # typed as ae, oe and ue
leading:
  - [{'e[mnrs]?$': e|er|es}]
faint:
  - [{'$': '', '(?<=[^s])s$|es$': ''}, *umlaut]
words:
  - [{'e[mnrs]?$': '|e|er|es', '(?<=[elr])n$': ''}, {'$': '', '(er|e?st)$': ''}, *umlaut]
compounds: {s: '', n: '', en: '', es: '', '': e}
