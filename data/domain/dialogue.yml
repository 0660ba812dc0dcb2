version: "3.1"

session_config:
  session_expiration_time: 1440  # minutes
  carry_over_slots_to_new_session: false

intents: [
  # The reader's acts; data/languages/labels.md says what they mean.
  go, edit, tour, edit_tour, sights, streets, find, events, ask_place, ask_route, status, opinion, report,
  departures, notes, delete_note, add_note, move_note, appeal_note, report_note, guide, show, handoff, pick,
  "yes", "no", never_mind, undo, start_over, forget_me, language, help, privacy, greet, thank, goodbye,
  emergency, bg, cannot,
  # Front ends may send these as /NAME{entities}, as they may any command by its own name.
  reverse_route, shorten_route, lengthen_route, other_route, lift_limit, drop_stops, drop_wishes,
  transit_status, transit_opinion, transit_report, review_note, list_notes, show_trip, explain_route, how_far,
  directions, next_step, repeat, plan_route, go_to_spot, plan_tour, change_tour, suggest_spots, show_streets,
  set_trip, choose, affirm, deny, share_position, set_language,
]

# The fields of actions/state/conversation.py. Each is a copy (<<), as Rasa alters what it loads.
slots:
  focus: &slot
    type: any
    influence_conversation: false
    mappings:
      - type: custom
  trip: {<<: *slot}
  tour: {<<: *slot}
  language: {<<: *slot}
  client_language: {<<: *slot}
  access: {<<: *slot}
  earlier: {<<: *slot}
  listed: {<<: *slot}
  question: {<<: *slot}
  outing: {<<: *slot}
  search: {<<: *slot}
  buttons: {<<: *slot}
  approach_from: {<<: *slot}
  mentioned: {<<: *slot}
  shown: {<<: *slot}
  parked: {<<: *slot}
  spoken_of: {<<: *slot}
  last_asked: {<<: *slot}
  last_plan: {<<: *slot}
  turned_down: {<<: *slot}
  lodging: {<<: *slot}
  just_named: {<<: *slot}
  last_route: {<<: *slot}
  step: {<<: *slot}
  position: {<<: *slot}
  last_note: {<<: *slot}
  appointment: {<<: *slot}

actions:
  - action_converse
