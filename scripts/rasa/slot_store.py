"""A tracker store for Rasa that keeps a conversation's slots and drops its history. It runs in Rasa's Python.

Rasa's own stores keep every message and every drawn route, also after "forget me", and Rasa posts them
all to the action server on each turn.
"""

import time

from rasa.core.tracker_store import InMemoryTrackerStore
from rasa.shared.core.events import ActionExecuted, SessionStarted, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker


class SlotStore(InMemoryTrackerStore):
    def __init__(self, domain, event_broker=None, **_: object) -> None:
        super().__init__(domain, event_broker)
        self.saved_at: dict[str, float] = {}  # oldest first

    async def save(self, tracker: DialogueStateTracker) -> None:
        sender = tracker.sender_id
        self._erase(sender)
        slots = [
            SlotSet(name, value) for name, value in tracker.current_slot_values().items() if value is not None
        ]
        if slots:
            events = [
                ActionExecuted("action_session_start"),
                SessionStarted(),
                *slots,
                ActionExecuted("action_listen"),
            ]
            await super().save(DialogueStateTracker.from_events(sender, events, self.domain.slots))
            self.saved_at[sender] = time.time()

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        cutoff = time.time() - 60 * self.domain.session_config.session_expiration_time
        while self.saved_at and self.saved_at[oldest := next(iter(self.saved_at))] < cutoff:
            self._erase(oldest)
        return await super().retrieve(sender_id)

    def _erase(self, sender: str) -> None:
        self.store.pop(sender, None)
        self.saved_at.pop(sender, None)
