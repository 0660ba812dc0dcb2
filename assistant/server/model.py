"""The multilingual model is fetched while the server already answers; until then /health lists it."""

from sanic import Blueprint, Sanic

from engine.text.encoder import download_model, model_state

blueprint = Blueprint("model")


@blueprint.before_server_start
async def fetch_model(app: Sanic) -> None:  # type: ignore[type-arg]
    app.ctx.degraded.append(lambda: [] if model_state() == "ready" else ["model"])
    download_model(background=True)
