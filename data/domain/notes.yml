version: "3.1"

slots:
  last_note: &slot  # the id of the note that "my note" stands for
    type: any
    influence_conversation: false
    mappings:
      - type: custom
  listed_notes: {<<: *slot}  # the ids that "the second note" counts in
  note_draft: {<<: *slot}  # what is known of a note while its text or place is asked for

actions:
  - action_add_note
  - action_answer_note_text
  - action_answer_note_place
  - action_move_note
  - action_review_note
  - action_delete_note
  - action_list_notes
