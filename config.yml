recipe: default.v1
assistant_id: wayword
language: en

# Rasa asks Wayword's /model/parse what a message means, in any of its languages.
pipeline: []

policies:
  - name: RulePolicy
    # For an intent that no rule names.
    core_fallback_action_name: action_decline
