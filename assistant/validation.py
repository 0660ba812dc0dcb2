"""Pydantic's complaints, as one-line refusals."""

from typing import TypeVar

from pydantic import BaseModel, ValidationError

from engine.base.errors import WaywordError

Model = TypeVar("Model", bound=BaseModel)


def invalid(error: ValidationError, *within: str) -> WaywordError:
    """The first fault that pydantic found. `within` is the path to the value that was checked."""
    fault = error.errors(include_input=False)[0]
    field = ".".join(str(part) for part in (*within, *fault["loc"]))[:100]
    return WaywordError(f"{field or 'The request'}: {fault['msg'].removeprefix('Value error, ')}.")


def from_options(model: type[Model], options: object, *within: str) -> Model:
    try:
        return model.model_validate(options)
    except ValidationError as error:
        raise invalid(error, *within) from None
