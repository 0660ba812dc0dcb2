version: "3.1"

session_config:
  session_expiration_time: 1440  # minutes
  carry_over_slots_to_new_session: false

intents:
  - pick  # a button of a numbered list; carries a number

# Only actions set slots, and no rule reads one. Each is a copy (<<), as Rasa alters what it loads.
slots:
  language: &slot
    type: any
    influence_conversation: false
    mappings:
      - type: custom
  client_language: {<<: *slot}  # the last language that the metadata named
  choices: {<<: *slot}  # what "the second one" stands for
  proposal: {<<: *slot}  # what "yes" stands for
  listener: {<<: *slot}  # the action that waits for a bare answer
  claim: {<<: *slot}  # the action that takes certain intents from their rules, for one message
  spoken_of: {<<: *slot}  # what "there" stands for, if not the trip's destination

actions:
  - action_choose
  - action_affirm
  - action_deny
  - action_greet
  - action_help
  - action_courtesy
  - action_start_over
  - action_forget_me
  - action_set_language
  - action_decline
