"""One turn, as an action sees it. It has no access to the text of the message."""

from collections.abc import Sequence
from dataclasses import dataclass

from actions.commands import Command, Pick, Steer
from actions.message import Metadata
from actions.payloads import Asked, Payload
from actions.reply import Reply
from actions.state.conversation import Conversation, Item, Named, Question
from engine.base.caller import Caller
from engine.base.geo import Place
from engine.language.codes import Language
from engine.operations.city import LiveCity


class HaltError(Exception):
    """A command cannot go on, and the reply already says why or asks what it needs."""

    def __init__(self, payload: Payload) -> None:
        self.payload = payload


@dataclass
class Turn:
    """`question` and `just_named` are what the last turn left; those of `state` are for the next.

    A turn `is_explicit` if it is a button, or a "yes" to a question that named what it would do.
    """

    city: LiveCity
    caller: Caller
    metadata: Metadata
    state: Conversation
    reply: Reply
    question: Question | None
    just_named: Named | None
    is_explicit: bool
    is_forgotten: bool = False
    listed_so_far: Sequence[Item] = ()  # by the same message, which the next list goes on from

    @property
    def language(self) -> Language:
        return self.reply.language

    @property
    def position(self) -> Place | None:
        return self.metadata.position(self.reply.words("place.here"))

    def offer(self, items: Sequence[Item], titles: Sequence[str] = ()) -> None:
        """Make this the list that "the second one" counts in. Titles become buttons."""
        self.state.listed = [*self.listed_so_far, *items]
        are_alike = len(set(titles)) < len(titles)
        for number, title in enumerate(titles, len(self.listed_so_far) + 1):
            self.reply.button(f"{number}. {title}" if are_alike else title, Pick(number=number))

    def propose(self, command: Command) -> None:
        """Let a "yes" in the next message stand for this."""
        self.state.question = Question(expects="yes", command=command)

    def confirm(self, command: Command, title: str) -> Payload:
        """Wait for a yes, or the button, before what cannot be undone or could do harm. Name it first."""
        self.state.question = Question(expects="yes", command=command, confirms=True)
        self.reply.button(title, command)
        self.reply.button(self.reply.words("button.keep"), Steer(do="deny"))
        return Payload("question", Asked("confirm"))
