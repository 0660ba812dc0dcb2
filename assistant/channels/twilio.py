"""WhatsApp and SMS, through Twilio's Messaging API."""

import base64
from typing import Literal
from urllib.parse import parse_qsl, urlsplit

from sanic import HTTPResponse, Request

from actions.payloads import Json
from assistant.channels.channel import (
    ApiCall,
    Channel,
    Incoming,
    OptedOutError,
    Pace,
    Reply,
    SendError,
    matches,
    signed_base64,
)
from assistant.channels.text import split

MAX_TEXT = 1600
# An SMS that is one of these words makes Twilio refuse all further sends, so no reply may ask for one.
STOP_WORDS = {"stop", "stopall", "unsubscribe", "cancel", "end", "quit", "revoke", "optout"}
_START_WORDS = {"start", "unstop"}
_UNSUBSCRIBED = 21610
# WhatsApp has no escapes, so its marks give way to ones that look alike.
_WITHOUT_MARKUP = str.maketrans("*_~`>", "∗ˍ∼ˋ˃")
# One character beyond the GSM alphabet more than doubles the segments that an SMS costs.
_FOR_SMS = str.maketrans("“”«»‘’•–—·", '""""\'\'----')


class Twilio(Channel):
    name = "twilio"
    api_url = "https://api.twilio.com"
    reason_field = "code"  # its message quotes the number
    pace = Pace(1 / 50, 10)

    def is_signed(self, request: Request) -> bool:
        """Twilio signs the address that it called, at times with its port and at times without."""
        public = urlsplit(self.public_url or "")
        host = public.netloc.rpartition(":")[0] if public.port else public.netloc
        port = public.port or (443 if public.scheme == "https" else 80)
        rest = public.path + request.path + (f"?{request.query_string}" if request.query_string else "")
        rest += "".join(name + value for name, value in sorted(set(_fields(request))))
        return any(
            matches(
                request.headers.get("x-twilio-signature"),
                signed_base64(
                    self.credentials["auth_token"], f"{public.scheme}://{at}{rest}".encode(), "sha1"
                ),
            )
            for at in (host, f"{host}:{port}")
        )

    def read(self, request: Request) -> list[Incoming]:
        form = form_of(request)
        # Twilio itself answers HELP where it marks it; a status needs no answer.
        if form.get("OptOutType") == "HELP" or form.get("MessageStatus", "received") != "received":
            return []
        incoming = Incoming(
            id=form["MessageSid"],
            chat=f"{form['To']} {form['From']}",
            user=form["From"],
            to={"From": form["To"], "To": form["From"]},
            text=form.get("Body", "").strip(),
            position=(float(form["Latitude"]), float(form["Longitude"])) if form.get("Latitude") else None,
            consent=_consent(form),
        )
        return [incoming]

    def receipt(self, request: Request) -> HTTPResponse:
        return HTTPResponse("<Response/>", content_type="text/xml")

    def shows_numbers(self, reply: Reply) -> bool:
        return True

    def calls(self, incoming: Incoming, reply: Reply) -> list[ApiCall]:
        is_whatsapp = incoming.user.startswith("whatsapp:")
        lines = [reply.text]
        if reply.choices:
            lines += ["", reply.words("channel.choose"), *(c.numbered for c in reply.choices)]
        text = "\n".join(lines).translate(_WITHOUT_MARKUP if is_whatsapp else _FOR_SMS)
        parts = split("\n".join([text, "", *reply.link_lines]), MAX_TEXT)
        contents = [{"MediaUrl": reply.picture_url}] if is_whatsapp and reply.picture_url else []
        contents += [{"Body": part} for part in parts]
        return [ApiCall("Messages.json", incoming.to | content) for content in contents]

    async def send(self, call: ApiCall, file: bytes | None) -> None:
        account = self.credentials["account_sid"]
        login = base64.b64encode(f"{account}:{self.credentials['auth_token']}".encode()).decode()
        headers = {"Authorization": f"Basic {login}"}
        await self.post(f"/2010-04-01/Accounts/{account}/{call.method}", data=call.body, headers=headers)

    def failure(self, status: int, answer: Json, wait_s: float) -> SendError:
        error = super().failure(status, answer, wait_s)
        return OptedOutError(str(error), status) if answer.get("code") == _UNSUBSCRIBED else error


def _consent(form: dict[str, str]) -> Literal["out", "in", "yes"] | None:
    """Only an account with Advanced Opt-Out has its keywords marked, and those may be any words."""
    word = "" if form["From"].startswith("whatsapp:") else form.get("Body", "").strip().lower()
    if form.get("OptOutType") == "STOP" or word in STOP_WORDS:
        return "out"
    if word == "yes":
        return "yes"
    return "in" if form.get("OptOutType") == "START" or word in _START_WORDS else None


def form_of(request: Request) -> dict[str, str]:
    return dict(_fields(request))


def _fields(request: Request) -> list[tuple[str, str]]:
    """Empty fields are signed too, and Sanic's own form leaves them out."""
    return parse_qsl(request.body.decode(errors="replace"), keep_blank_values=True)
