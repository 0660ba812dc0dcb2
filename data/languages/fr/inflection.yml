# ../en/inflection.yml explains this file.
words:
  - - {'$': '', '[sx]$': '', 'aux$': al}
    - {'$': '', '(?<=....)e$': '', '([lnst])\1e$': '\1', 'euse$': eux, 'ive$': if, 'que$': c, 'elle$': eau}
