version: "3.1"

entities:
  - transit_text  # the words that a button stands for
  - depart  # a field of a trip

slots:
  transit_report:  # a rider's report that waits for its line
    type: any
    influence_conversation: false
    mappings:
      - type: custom

actions:
  - action_transit_status
  - action_transit_opinion
  - action_transit_report
