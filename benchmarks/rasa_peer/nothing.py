"""The peer's action. It runs in Rasa's Python."""

from rasa_sdk import Action


class Nothing(Action):
    def name(self) -> str:
        return "action_nothing"

    def run(self, dispatcher, tracker, domain) -> list[object]:
        dispatcher.utter_message(json_message={"kind": "route"})
        return []
