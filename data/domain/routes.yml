version: "3.1"

# Only buttons and front ends send these.
intents:
  - set_trip  # carries fields of a reported trip
  - show_trip
  - share_position  # the position is in the metadata

# The fields of a trip, beside `mode` and `step_free`.
entities:
  - origin
  - destination
  - via
  - avoid_places
  - want
  - avoid
  - stress
  - pace_kmh
  - max_minutes
  - max_km
  - loop_minutes
  - loop_km

slots:
  trip: &slot
    type: any
    influence_conversation: false
    mappings:
      - type: custom
  earlier_trips: {<<: *slot}  # for undo
  asked: {<<: *slot}  # whether the user has been asked for what the trip lacks
  last_route: {<<: *slot}  # its minutes and km
  just_named: {<<: *slot}  # the one place that the last message named, and its role
  step: {<<: *slot}  # the index of the last step given
  position: {<<: *slot}  # where the user was when the route was last spoken of

actions:
  - action_plan_route
  - action_set_trip
  - action_settle_place
  - action_show_trip
  - action_reverse_route
  - action_shorten_route
  - action_lengthen_route
  - action_lift_limit
  - action_drop_stops
  - action_drop_wishes
  - action_other_route
  - action_select_route
  - action_undo
  - action_explain_route
  - action_directions
  - action_next_step
  - action_repeat
  - action_how_far
  - action_share_position
  - action_show_streets
