"""LINE's Messaging API."""

import uuid

import orjson
from sanic import Request

from actions.payloads import Json
from assistant.channels.channel import (
    AccountError,
    ApiCall,
    Channel,
    Incoming,
    Pace,
    RefusedError,
    Reply,
    SendError,
    matches,
    signed_base64,
)
from assistant.channels.text import shorten, split, units

MAX_TEXT = 5000
MAX_MESSAGES = 5
MAX_QUICK_REPLIES = 13
MAX_LABEL = 20
MAX_DISPLAYED = 300


class Line(Channel):
    name = "line"
    api_url = "https://api.line.me"
    reason_field = "message"
    pace = Pace(1 / 2000, 1)

    def is_signed(self, request: Request) -> bool:
        expected = signed_base64(self.credentials["channel_secret"], request.body, "sha256")
        return matches(request.headers.get("x-line-signature"), expected)

    def read(self, request: Request) -> list[Incoming]:
        return [_incoming(event) for event in orjson.loads(request.body)["events"] if _is_for_us(event)]

    def shows_numbers(self, reply: Reply) -> bool:
        """Labels are short, so choices that would be cut are spelt out in the text."""
        return any(units(choice.title) > MAX_LABEL for choice in reply.choices)

    def calls(self, incoming: Incoming, reply: Reply) -> list[ApiCall]:
        numbered = self.shows_numbers(reply)
        titles = [c.numbered if numbered else c.title for c in reply.choices]
        text = "\n".join([reply.text, *(titles if numbered else ()), *reply.link_lines])
        messages: list[Json] = [{"type": "text", "text": part} for part in split(text, MAX_TEXT)]
        if (url := reply.picture_url) and url.startswith("https://"):
            messages.insert(0, {"type": "image", "originalContentUrl": url, "previewImageUrl": url})
        actions = [
            {
                "type": "postback",
                "label": shorten(title, MAX_LABEL),
                "data": choice.key,
                "displayText": shorten(choice.title, MAX_DISPLAYED),
            }
            for title, choice in zip(titles, reply.choices, strict=True)
        ]
        if reply.asks_position:
            actions.insert(0, {"type": "location", "label": reply.words("channel.share_position")})
        if actions:
            items = [{"type": "action", "action": action} for action in actions[:MAX_QUICK_REPLIES]]
            messages[-1]["quickReply"] = {"items": items}
        return [
            ApiCall(
                "message",
                {
                    "to": incoming.chat,
                    "messages": messages[at : at + MAX_MESSAGES],
                    "reply_token": None if at else incoming.to["reply_token"],
                    "retry_key": str(uuid.uuid4()),
                },
            )
            for at in range(0, len(messages), MAX_MESSAGES)
        ]

    async def send(self, call: ApiCall, file: bytes | None) -> None:
        """A reply is free, but its token works once and briefly. A push counts against a quota."""
        body, headers = call.body, {"Authorization": f"Bearer {self.credentials['channel_access_token']}"}
        if body["reply_token"]:
            reply = {"replyToken": body["reply_token"], "messages": body["messages"]}
            if await self._is_taken("reply", reply, headers, unless=400):
                return
        push = {"to": body["to"], "messages": body["messages"]}
        # A 409 says that an earlier try with this key did arrive.
        await self._is_taken("push", push, headers | {"X-Line-Retry-Key": body["retry_key"]}, unless=409)

    def failure(self, status: int, answer: Json, wait_s: float) -> SendError:
        """No 4xx is to be sent again, but for a rate limit's. Only its words tell that from the quota's."""
        error = super().failure(status, answer, wait_s)
        if status in (401, 403) or (status == 429 and "monthly limit" in str(error)):
            return AccountError(str(error), status)
        return error

    async def _is_taken(self, method: str, body: Json, headers: dict[str, str], *, unless: int) -> bool:
        try:
            await self.post(f"/v2/bot/message/{method}", json=body, headers=headers)
        except RefusedError as error:
            if error.status == unless:
                return False
            raise
        return True


def _is_for_us(event: Json) -> bool:
    """In a group, LINE passes on everything that is said. A location cannot mention anyone."""
    if event.get("mode") == "standby" or "userId" not in event.get("source", {}):
        return False
    if event["type"] == "message":
        return not _is_overheard(event) or event["message"]["type"] == "location"
    return event["type"] in ("postback", "follow")


def _is_overheard(event: Json) -> bool:
    return "message" in event and event["source"]["type"] != "user" and not _mentions_of_us(event["message"])


def _mentions_of_us(message: Json) -> list[Json]:
    return [each for each in message.get("mention", {}).get("mentionees", []) if each.get("isSelf")]


def _incoming(event: Json) -> Incoming:
    source, message = event["source"], event.get("message", {})
    text = message["text"] if message.get("type") == "text" else ""
    for mention in _mentions_of_us(message)[:1]:
        name = text.encode("utf-16-le")[2 * mention["index"] :][: 2 * mention["length"]]
        text = text.replace(name.decode("utf-16-le"), "").strip() or "/greet"
    return Incoming(
        id=event["webhookEventId"],
        chat=source.get("groupId") or source.get("roomId") or source["userId"],
        user=source["userId"],
        to={"reply_token": event.get("replyToken")},
        text="/greet" if event["type"] == "follow" else text,
        pressed=event.get("postback", {}).get("data"),
        position=(message["latitude"], message["longitude"]) if message.get("type") == "location" else None,
        overheard=_is_overheard(event),
    )
