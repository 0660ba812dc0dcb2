"""The rasa-sdk actions and their wording."""
