"""What a messaging app's translation takes, gives and must do."""

import base64
import hmac
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

import aiohttp
import orjson
from sanic import HTTPResponse, Request

from actions.payloads import Json
from engine.base.caller import Caller
from engine.base.clock import Clock
from engine.language.wording import Wording

TIMEOUT_S = 15
GPX_CHOICE = "gpx"


@dataclass(frozen=True)
class Incoming:
    """A user's message: text, a pressed button's key or a position, or none of them if it is a photo, say."""

    id: str  # the same when it is delivered again
    chat: str
    user: str
    to: Json  # what else the channel needs to answer it
    text: str = ""
    pressed: str | None = None
    position: tuple[float, float] | None = None  # lat, lon
    silent: bool = False  # a live location has moved, which needs no answer
    language: str | None = None
    overheard: bool = False  # said to a group, so it is for us only if we are talking with its user
    # A carrier's keyword. "yes" is one only from a user who has opted out.
    consent: Literal["out", "in", "yes"] | None = None

    def sender(self, channel: str) -> str:
        return f"{channel}:{self.chat}:{self.user}"

    def caller(self, channel: str) -> Caller:
        """One account is one source, in however many groups it speaks."""
        return Caller(author=self.sender(channel), source=f"{channel}:{self.user}")


class Choice(NamedTuple):
    """A button sends `key`. Where there are no buttons, the user types `number`."""

    title: str
    key: str
    number: int

    @property
    def numbered(self) -> str:
        """Titles that are alike have their number already."""
        return f"{self.number}. {self.title.removeprefix(f'{self.number}. ')}"


class Link(NamedTuple):
    title: str
    url: str


class Reply(NamedTuple):
    """`key` names its picture and its GPX, if it has them. URLs need the server's public address."""

    words: Wording
    text: str = ""
    choices: tuple[Choice, ...] = ()
    asks_position: bool = False
    forgets: bool = False  # it answers "forget me"
    key: str = ""
    has_picture: bool = False
    has_gpx: bool = False
    sends_gpx: bool = False  # the file itself was asked for
    picture_url: str | None = None
    map_link: Link | None = None
    gpx_link: Link | None = None

    @property
    def links(self) -> list[Link]:
        return [link for link in (self.map_link, self.gpx_link) if link]

    @property
    def link_lines(self) -> list[str]:
        return [f"{link.title}: {link.url}" for link in self.links]


class ApiCall(NamedTuple):
    """One request to the platform, kept until it is made. So it holds no secret, and a file only by name."""

    method: str
    body: Json
    file: str | None = None
    is_message: bool = True


class Pace(NamedTuple):
    """One send in each `interval_s`, after a first `burst`."""

    interval_s: float
    burst: int


class SendError(Exception):
    """Its message is the platform's reason, and is fit for the log."""

    def __init__(self, cause: str, status: int = 0, wait_s: float = 0) -> None:
        super().__init__(cause)
        self.status, self.wait_s = status, wait_s


class LaterError(SendError):
    """The platform may take the same call later: after `wait_s`, if it has said when."""


class RefusedError(SendError):
    """The platform will never take this call."""


class AccountError(RefusedError):
    """Nor will it take others like it, until the operator does something."""


class OptedOutError(RefusedError):
    """Nor any other for this user, who has said that they want no messages."""


class Channel(ABC):
    name: ClassVar[str]
    api_url: str
    pace: ClassVar[Pace]  # for all chats together
    chat_pace: ClassVar[Pace] = Pace(1, 8)
    reason_field: ClassVar[str]  # of a refusal; it must not name the user
    trouble: str | None = None  # why no messages are coming in

    def __init__(
        self, credentials: dict[str, str], public_url: str | None, http: aiohttp.ClientSession, clock: Clock
    ) -> None:
        self.credentials, self.public_url, self._http = credentials, public_url, http
        self._clock = clock
        self.api_url = credentials.get("api_url", self.api_url).rstrip("/")

    @abstractmethod
    def is_signed(self, request: Request) -> bool: ...

    @abstractmethod
    def read(self, request: Request) -> list[Incoming]:
        """The messages to answer in a signed request."""

    def receipt(self, request: Request) -> HTTPResponse:
        return HTTPResponse()

    def shows_numbers(self, reply: Reply) -> bool:
        """Whether the choices are numbered, so that a bare number presses one."""
        return False

    @abstractmethod
    def calls(self, incoming: Incoming, reply: Reply) -> list[ApiCall]: ...

    @abstractmethod
    async def send(self, call: ApiCall, file: bytes | None) -> None: ...

    async def check(self) -> None:
        """Ask the platform whether all is well, and set `trouble`. It is called now and then."""
        return

    def failure(self, status: int, answer: Json, wait_s: float) -> SendError:
        """What an HTTP error means on this platform."""
        # A wrong token (401) is the operator's to put right, and the answer should wait for that.
        kind = LaterError if status in (401, 408, 429) or status >= 500 else RefusedError
        return kind(f"HTTP {status} {str(answer.get(self.reason_field, ''))[:200]}".strip(), status, wait_s)

    async def post(self, path: str, *, timeout_s: float = TIMEOUT_S, **options: Any) -> Json:
        """The platform's answer. Errors do not quote the URL, which can hold secrets."""
        timeout = aiohttp.ClientTimeout(timeout_s)
        try:
            async with self._http.post(self.api_url + path, timeout=timeout, **options) as response:
                status, content = response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise LaterError(type(error).__name__) from None
        try:
            answer: Json = orjson.loads(content)
        except orjson.JSONDecodeError:  # a gateway's page
            answer = {}
        answer = answer if isinstance(answer, dict) else {}
        if status >= 400:
            wait = str(answer.get("parameters", {}).get("retry_after") or response.headers.get("Retry-After"))
            raise self.failure(status, answer, float(wait) if wait.isdecimal() else 0)
        return answer


def matches(given: str | None, expected: str) -> bool:
    return hmac.compare_digest((given or "").encode(errors="replace"), expected.encode())


def signed_base64(secret: str, message: bytes, algorithm: str) -> str:
    return base64.b64encode(hmac.digest(secret.encode(), message, algorithm)).decode()
