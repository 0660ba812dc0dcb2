"""The shapes of the API's replies, for its OpenAPI document. Tests check real replies against them."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12


class Fault(TypedDict):
    code: str
    message: str


class Refusal(TypedDict):
    error: Fault


class Health(TypedDict):
    status: Literal["ok"]
    city: str
    degraded: list[str]


class Summary(TypedDict):
    distance_m: float
    minutes: float
    scores: dict[str, float]


class Step(TypedDict):
    text: str
    distance_m: int
    manoeuvre: str
    street: str | None
    point: int
    lat: float
    lon: float


class Stretches(TypedDict):
    point: list[int]
    fit: list[float]


class StepFree(TypedDict):
    confirmed_m: int
    unrecorded_m: int
    unrecorded_crossings: int
    lifts: int


class RouteProperties(Summary):
    steps: list[Step]
    shortest: Summary | None
    stretches: Stretches | None
    proven_best: bool
    step_free: StepFree | None
    unavoided: list[str]
    reported_blocked: list[dict[str, float]]
    legs: NotRequired[list[dict[str, Any]]]


class LineString(TypedDict):
    type: Literal["LineString"]
    coordinates: list[list[float]]


class Route(TypedDict):
    type: Literal["Feature"]
    geometry: LineString
    properties: RouteProperties


class Routes(TypedDict):
    type: Literal["FeatureCollection"]
    features: list[Route]
    shortest: dict[str, Any] | None
    gaps_m: list[int]
    target_met: bool | None
    notices: list[dict[str, Any]]


class Scores(TypedDict):
    word: str
    read_as: str | None
    scores: list[float | None]
    confidence: list[float]


class Named(TypedDict):
    name: str | None
    lat: float
    lon: float


class Places(TypedDict):
    places: list[Named]


class Spot(Named):
    id: str
    score: float


class Spots(TypedDict):
    spots: list[Spot]


class Verdict(TypedDict):
    verdict: Literal["accept", "review", "reject"]
    category: str
    reason: str


class Reading(TypedDict):
    event: dict[str, Any] | None
    sentiment: Literal["negative", "neutral", "positive"]


class ChatMessage(TypedDict):
    recipient_id: str
    text: NotRequired[str]
    buttons: NotRequired[list[dict[str, str]]]
    custom: NotRequired[dict[str, Any]]
