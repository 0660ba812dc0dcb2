version: "3.1"

rules:
  - rule: choose
    steps:
      - or:
          - intent: choose
          - intent: pick
      - action: action_choose

  - rule: affirm
    steps:
      - intent: affirm
      - action: action_affirm

  - rule: deny
    steps:
      - intent: deny
      - action: action_deny

  - rule: greet
    steps:
      - intent: greet
      - action: action_greet

  - rule: help
    steps:
      - intent: help
      - action: action_help

  - rule: start over
    steps:
      - intent: start_over
      - action: action_start_over

  - rule: forget me
    steps:
      - intent: forget_me
      - action: action_forget_me

  - rule: set language
    steps:
      - intent: set_language
      - action: action_set_language

  - rule: courtesy
    steps:
      - or:
          - intent: thank
          - intent: goodbye
      - action: action_courtesy

  - rule: out of scope
    steps:
      - intent: out_of_scope
      - action: action_decline

  - rule: listen after the fallback
    steps:
      - action: action_decline
