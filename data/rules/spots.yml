version: "3.1"

rules:
  - rule: suggest spots
    steps:
      - intent: suggest_spots
      - action: action_suggest_spots

  - rule: plan tour
    steps:
      - intent: plan_tour
      - action: action_plan_tour

  - rule: change tour
    steps:
      - intent: change_tour
      - action: action_change_tour

  - rule: go to spot
    steps:
      - intent: go_to_spot
      - action: action_go_to_spot
