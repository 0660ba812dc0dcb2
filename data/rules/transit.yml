version: "3.1"

rules:
  - rule: transit status
    steps:
      - intent: transit_status
      - action: action_transit_status

  - rule: transit opinion
    steps:
      - intent: transit_opinion
      - action: action_transit_opinion

  - rule: transit report
    steps:
      - intent: transit_report
      - action: action_transit_report
