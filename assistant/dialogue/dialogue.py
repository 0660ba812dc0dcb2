"""The one entry point of every channel."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, Any

import orjson

from actions.converse import Converse, conversation_of
from actions.message import Metadata
from actions.payloads import Json, Message
from assistant.dialogue.counting import count_turn
from assistant.dialogue.runner import Runner
from assistant.dialogue.transcripts import likeliest_reading
from assistant.reader.reader import Reader, Reading
from assistant.scheduler import BusyError, scheduler
from assistant.validation import from_options
from engine.base.budget import TURN_SECONDS
from engine.base.caller import Caller
from engine.base.errors import WaywordError
from engine.base.settings import settings
from engine.city.live import LiveCity
from engine.live.conversations import Conversations, Slots, Ticket

if TYPE_CHECKING:
    from assistant.llm.reader import LlmReader

MAX_MESSAGE = 2000
MAX_SENDER = 256
FIRST_POLL_S, LONGEST_POLL_S = 0.005, 0.1

Read = Callable[[], tuple[Reading, Metadata]]

logger = logging.getLogger(__name__)


class Dialogue:
    def __init__(self, city: LiveCity, *, turn_seconds: float = TURN_SECONDS) -> None:
        self._city, self._turn_seconds = city, turn_seconds
        self.reader = Reader(city)
        self.llm = _llm_reader(city) if settings.llm_url else None
        self.runner = Runner(Converse(city, count_turn))
        self.conversations = Conversations(city.database, city.name, city.clock)
        # One thread draws all tickets, so that they are drawn in the order in which messages came.
        self._counter = ThreadPoolExecutor(1, "tickets")
        self._last_turns: dict[str, asyncio.Task[list[Message]]] = {}

    async def respond(
        self, sender: str, text: str, metadata: Json | None = None, *, caller: Caller | None = None
    ) -> list[Message]:
        """Answer a message, after the sender's earlier ones. The state is on disk when this returns.

        `sender` names the conversation. Without a `caller`, the operator's own front end vouches for it,
        and only then may `metadata.now` set the time.

        Cancelling this cuts the turn's budget short. What is cheap, such as "forget me", is still done.
        """
        if not 0 < len(sender) <= MAX_SENDER:
            raise WaywordError(f"The sender must have 1 to {MAX_SENDER} characters.")
        check_length(text)
        checked = from_options(Metadata, (without_time(metadata) if caller else metadata) or {}, "metadata")
        caller, left = caller or Caller.account(sender), threading.Event()
        read = partial(likeliest_reading, self.reader, self._city, text, checked)
        turn = asyncio.create_task(self._take_turn(sender, caller, read, left, self._last_turns.get(sender)))
        self._last_turns[sender] = turn
        turn.add_done_callback(partial(self._drop_if_last, sender))
        try:
            # A caller that goes away must not leave its ticket blocking the queue.
            return await asyncio.shield(turn)
        except asyncio.CancelledError:
            left.set()
            turn.add_done_callback(_log_failure)
            raise

    def warm_up(self) -> None:
        """Load and compile what a turn needs, so that the first user does not wait for it."""
        places = [place.model_dump() for place in self._city.places.prominent(2, "en")]
        trip = dict(zip(("origin", "destination"), places, strict=False)) | {"want": ["quiet"]}
        for text in (f"/set_trip{orjson.dumps(trip).decode()}", "a quiet walk from the station"):
            self.runner.turn("", {}, self.reader.read(text).for_rasa())

    def erase_expired(self) -> None:
        self._city.quotas.erase_expired()
        self.conversations.erase_expired()

    async def _take_turn(
        self,
        sender: str,
        caller: Caller,
        read: Read,
        left: threading.Event,
        earlier: asyncio.Task[list[Message]] | None,
    ) -> list[Message]:
        at_counter = partial(asyncio.get_running_loop().run_in_executor, self._counter)
        ticket, slots = await at_counter(self.conversations.draw, sender)
        if earlier:
            await asyncio.wait([earlier])  # only a turn in another worker needs to be polled for
        pause_s = 0.0
        while slots is None:
            await asyncio.sleep(pause_s)
            slots = await at_counter(self.conversations.poll, ticket)
            pause_s = min(max(1.5 * pause_s, FIRST_POLL_S), LONGEST_POLL_S)
        if self.llm:
            try:
                read = await self._read_with_llm(self.llm, caller, read, slots, left)
            except Exception:
                await at_counter(self.conversations.serve, ticket, slots)
                raise
        try:
            work = partial(self._answer, sender, caller, read, ticket, slots)
            return await scheduler.run(caller, work, seconds=self._turn_seconds, cancelled=left)
        except BusyError:
            await at_counter(self.conversations.serve, ticket, slots)
            raise

    async def _read_with_llm(
        self, llm: "LlmReader", caller: Caller, read: Read, slots: Slots, left: threading.Event
    ) -> Read:
        """The model is waited for between two pieces of work, so it holds no thread and spends no budget."""
        own, metadata = await scheduler.run(caller, read, seconds=self._turn_seconds, cancelled=left)
        reading = await llm.reread(own, conversation_of(slots), caller)
        return lambda: (reading, metadata)

    def _drop_if_last(self, sender: str, turn: asyncio.Task[list[Message]]) -> None:
        if self._last_turns.get(sender) is turn:
            del self._last_turns[sender]

    def _answer(self, sender: str, caller: Caller, read: Read, ticket: Ticket, slots: Slots) -> list[Message]:
        after: Slots | None = slots
        try:
            reading, metadata = read()
            message = {**reading.for_rasa(), "metadata": metadata, "caller": caller._asdict()}
            after, messages = self.runner.turn(sender, slots, message)
            return messages
        finally:
            if after is None:
                self.conversations.forget(ticket)
            else:
                self.conversations.serve(ticket, after)


def _llm_reader(city: LiveCity) -> "LlmReader":
    from assistant.llm.reader import LlmReader

    return LlmReader(city.quotas)


def _log_failure(turn: asyncio.Task[list[Message]]) -> None:
    """For a turn that nobody waits for any more. A refusal is no failure."""
    if not turn.cancelled() and (error := turn.exception()) and not isinstance(error, WaywordError):
        logger.error("A chat turn failed", exc_info=error)


def check_length(text: str) -> None:
    if len(text) > MAX_MESSAGE:
        raise WaywordError(
            f"A message may have {MAX_MESSAGE} characters, and this has {len(text)}. Shorten it."
        )


def without_time(metadata: Any) -> Any:
    """A visitor who could set the time could date a note or a report as they liked."""
    is_set = isinstance(metadata, dict) and "now" in metadata
    return {name: value for name, value in metadata.items() if name != "now"} if is_set else metadata
