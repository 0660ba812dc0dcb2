version: "3.1"

rules:
  - rule: plan route
    steps:
      - intent: plan_route
      - action: action_plan_route

  - rule: set trip
    steps:
      - intent: set_trip
      - action: action_set_trip

  - rule: show trip
    steps:
      - intent: show_trip
      - action: action_show_trip

  - rule: reverse route
    steps:
      - intent: reverse_route
      - action: action_reverse_route

  - rule: shorten route
    steps:
      - intent: shorten_route
      - action: action_shorten_route

  - rule: lengthen route
    steps:
      - intent: lengthen_route
      - action: action_lengthen_route

  - rule: lift limit
    steps:
      - intent: lift_limit
      - action: action_lift_limit

  - rule: drop stops
    steps:
      - intent: drop_stops
      - action: action_drop_stops

  - rule: drop wishes
    steps:
      - intent: drop_wishes
      - action: action_drop_wishes

  - rule: other route
    steps:
      - intent: other_route
      - action: action_other_route

  - rule: undo
    steps:
      - intent: undo
      - action: action_undo

  - rule: explain route
    steps:
      - intent: explain_route
      - action: action_explain_route

  - rule: directions
    steps:
      - intent: directions
      - action: action_directions

  - rule: next step
    steps:
      - intent: next_step
      - action: action_next_step

  - rule: repeat
    steps:
      - intent: repeat
      - action: action_repeat

  - rule: how far
    steps:
      - intent: how_far
      - action: action_how_far

  - rule: share position
    steps:
      - intent: share_position
      - action: action_share_position

  - rule: show streets
    steps:
      - intent: show_streets
      - action: action_show_streets
