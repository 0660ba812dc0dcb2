version: "3.1"

rules:
  - rule: add note
    steps:
      - intent: add_note
      - action: action_add_note

  - rule: move note
    steps:
      - intent: move_note
      - action: action_move_note

  - rule: review note
    steps:
      - intent: review_note
      - action: action_review_note

  - rule: delete note
    steps:
      - intent: delete_note
      - action: action_delete_note

  - rule: list notes
    steps:
      - intent: list_notes
      - action: action_list_notes
