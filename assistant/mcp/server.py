"""The tools as a server of the official SDK, for either transport."""

import logging
from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import cache, partial
from importlib.metadata import version
from typing import Any

import orjson
from mcp import types
from mcp.server.lowlevel import Server
from pydantic import BaseModel

from actions.payloads import Json
from assistant.mcp import results
from assistant.mcp.places import with_places
from assistant.mcp.results import Call
from assistant.mcp.tools import TOOLS, Adapted, Tool
from assistant.schemas import plain_schema
from assistant.validation import from_options
from engine.base.clock import in_zone
from engine.base.errors import WaywordError
from engine.language.times import GRACE
from engine.operations.city import LiveCity
from engine.operations.notes import InLanguage
from engine.operations.registry import Operation, operations

Run = Callable[[Callable[[], Json]], Awaitable[Json]]

_OF_ALL = {
    "language": "Of names, steps and caveats.",
    "coordinates": "Also give the positions of places, and a route's whole line, which is long.",
}
_PLACES = ("origin", "destination", "via", "near", "on_way_to", "place", "places", "visited", "stop")
_READ_ONLY = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)
_VERSION = version("wayword")

logger = logging.getLogger(__name__)


def mcp_server(city: LiveCity, site: str | None, run: Run) -> Server[Any]:
    """`site` is the address of the map. `run` does a call's work on a thread, within the caller's budget."""

    def answer(name: str, arguments: Json) -> Json:
        try:
            return _answer(city, site, name, arguments)
        except WaywordError as error:
            return results.refusal(city, error)

    async def list_tools(context: object, params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=_listed(city.name))

    async def call_tool(context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            told = await run(partial(answer, params.name, params.arguments or {}))
        except WaywordError as error:  # no thread came free
            told = results.refusal(city, error)
        except Exception:
            logger.exception("A tool failed")
            told = {"error": "internal_error", "message": "Wayword failed on this. Its log has the cause."}
        text = orjson.dumps(results.without_blanks(told | {"now": results.time(city.now())})).decode()
        texts = [text, results.QUOTED] if '"quoted":[' in text else [text]
        return types.CallToolResult(
            content=[types.TextContent(type="text", text=each) for each in texts], is_error="error" in told
        )

    west, south, east, north = city.bounds
    instructions = (
        f"Routes, places and public transport in {city.name}, from OpenStreetMap. The map covers only "
        f"latitudes {south:.3f} to {north:.3f} and longitudes {west:.3f} to {east:.3f}. Times are local "
        f"({city.timezone.key}), and each result has the time `now`. The tools do not know where the user "
        "is, so ask. Pass on a result's caveats and any map_link. What a result leaves out is not known. "
        "Facts that end in _m are metres. `stairs` counts flights, and `stair_steps` leaves out the flights "
        f"in `stairs_uncounted`. {results.QUOTED} The same goes for names, and for what 'the map notes'."
    )
    return Server(
        "wayword",
        version=_VERSION,
        instructions=instructions,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


@cache
def _public() -> dict[str, tuple[Tool, Operation]]:
    """A tool is offered only if its operation has an endpoint that needs no token."""
    public = {each.id: each for each in operations() if each.route and each.token is not True}
    return {tool.name: (tool, public[tool.operation]) for tool in TOOLS if tool.operation in public}


@cache
def _listed(city: str) -> list[types.Tool]:
    return [
        types.Tool(
            name=tool.name,
            description=tool.description.format(city=city),
            input_schema=_schema(tool, operation),
            annotations=_READ_ONLY,
        )
        for tool, operation in _public().values()
    ]


def _schema(tool: Tool, operation: Operation) -> Json:
    known = plain_schema(operation.request)["properties"] | plain_schema(Adapted)["properties"]
    fields = {}
    for name, description in {**tool.fields, **_OF_ALL}.items():
        field = known[name] | {"description": description}
        if name in _PLACES:
            is_list, text = field.get("type") == "array", {"type": "string"}
            field = field | {"items": text} if is_list else text | {"description": description}
        # A `date-time` would need a zone, and ours are the city's unless they have one.
        fields[name] = {key: value for key, value in field.items() if key != "format"}
    return {
        "type": "object",
        "properties": fields,
        "required": [*tool.required],
        "additionalProperties": False,
    }


def _answer(city: LiveCity, site: str | None, name: str, given: Json) -> Json:
    if name not in _public():
        raise WaywordError(f"No tool is named {name[:60]!r}. Choose from {', '.join(_public())}.")
    tool, operation = _public()[name]
    given = {field: value for field, value in given.items() if value not in (None, "")}
    if unknown := sorted(given.keys() - tool.fields.keys() - _OF_ALL.keys()):
        raise WaywordError(f"{name} has no argument {unknown[0][:60]!r}. It takes {', '.join(tool.fields)}.")
    if missing := [field for field in tool.required if field not in given]:
        raise WaywordError(f"{name} needs {' and '.join(missing)}.")
    language = from_options(InLanguage, given).language
    call = Call(city, site, language, from_options(Adapted, given).coordinates)
    arguments = {
        field: with_places(city, value, language) if field in _PLACES else value
        for field, value in given.items()
        if field != "coordinates"
    }
    request = from_options(operation.request, tool.adapt(call, arguments))
    return _past_times(city, request) | tool.result(call, request, operation.run(city, request))


def _past_times(city: LiveCity, request: BaseModel) -> Json:
    """A model may not know today's date."""
    times = {name: time for name, time in request if isinstance(time, datetime)}
    past = [name for name, time in times.items() if in_zone(time, city.timezone) < city.now() - GRACE]
    return (
        {"warning": f"{past[0]} is in the past. Unless that was meant, see `now` and call again."}
        if past
        else {}
    )
