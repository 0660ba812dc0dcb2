# The least that Rasa can do: its lightest pipeline, one rule, and an action that does nothing.
# This one file is the config, the domain and the training data.
version: "3.1"
recipe: default.v1
assistant_id: peer
language: en
pipeline:
  - name: KeywordIntentClassifier
policies:
  - name: RulePolicy

intents: [route, greet]
actions: [action_nothing]

nlu:
  - intent: route
    examples: |
      - go
      - walk
  - intent: greet
    examples: |
      - hello
      - ciao

rules:
  - rule: route
    steps:
      - intent: route
      - action: action_nothing
