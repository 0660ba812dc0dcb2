# ../en/inflection.yml explains this file.
words:
  - - {'$': '', '(?<=[aeiou])s$': '', '(?<=[^aeiou])es$': '', 'ces$': z}
    - {'$': '', '(?<=il|ad|id|os|ic|iv|an|ad|ur|rn|it|gu|ct|at|ri)a$': o, '(?<=or|es|ol)a$': '', '(?<=...)(isim|it)[oa]$': o|a|e|}
