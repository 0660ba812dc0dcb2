"""Each channel's secrets, from the environment or from a credentials.yml as Rasa has it."""

import os
import re

import yaml

from engine.base.errors import WaywordError
from engine.base.resources import home, read_typed_yaml
from engine.base.settings import settings, variable
from engine.language.codes import LANGUAGES

# For each section: the keys that switch it on, then those that it may also have.
KEYS = {
    "telegram": (("access_token",), ("secret", "webhook_url", "polling", "api_url")),
    "slack": (("slack_token", "slack_signing_secret"), ("api_url",)),
    "line": (("channel_access_token", "channel_secret"), ("api_url",)),
    "twilio": (("account_sid", "auth_token"), ("language", "api_url")),
}
Credentials = dict[str, dict[str, str]]


def read_credentials() -> Credentials:
    """The sections of the channels that are on."""
    written = _read_file()
    sections = {name: found for name in KEYS if (found := _section(name, written.get(name) or {}))}
    if not settings.public_url and (waiting := [name for name in sections if name != "telegram"]):
        raise WaywordError(
            f"The {waiting[0]} channel needs this server's address on the internet. Set WAYWORD_PUBLIC_URL."
        )
    if sections.get("twilio", {}).get("language", "en") not in LANGUAGES:
        raise WaywordError(f"{_variable('twilio', 'language')} must be one of {', '.join(LANGUAGES)}.")
    return sections


def _variable(section: str, key: str) -> str:
    return f"WAYWORD_{section}_{key.removeprefix(f'{section}_')}".upper()


def _section(name: str, written: dict[str, str]) -> dict[str, str]:
    """The environment outranks the file. Keys that only Rasa uses are passed over."""
    needed, optional = KEYS[name]
    found = {}
    for key in (*needed, *optional):
        value = variable(_variable(name, key)) or os.path.expandvars(str(written.get(key, "")))
        if unset := re.search(r"\$\{(\w+)\}", value):
            raise WaywordError(f"credentials.yml takes {name}'s {key} from {unset[1]}. Set that variable.")
        if value.strip():
            found[key] = value.strip()
    missing = [key for key in needed if key not in found]
    if 0 < len(missing) < len(needed):
        raise WaywordError(
            f"Channel {name} also needs {_variable(name, missing[0])}, or {missing[0]} in credentials.yml."
        )
    return {} if missing else found


def _read_file() -> Credentials:
    file = settings.credentials or home() / "credentials.yml"
    if not settings.credentials and not file.exists():
        return {}
    try:
        # Every value stays text, since a secret can look like a number.
        written = read_typed_yaml(file, yaml.BaseLoader) or {}
    except OSError as error:
        raise WaywordError(f"{file} cannot be read ({error.strerror}). Check WAYWORD_CREDENTIALS.") from None
    except yaml.YAMLError as error:
        # The parser's own message would quote the line, and so a secret.
        mark = getattr(error, "problem_mark", None)
        where = f" near line {mark.line + 1}" if mark else ""
        raise WaywordError(
            f"{file} is not valid YAML{where}. Save it as UTF-8, indented by spaces."
        ) from None
    if isinstance(written, dict):
        sections = {name.lower(): section or {} for name, section in written.items()}
        if all(isinstance(section, dict) for section in sections.values()):
            return {name: {key.lower(): keys[key] for key in keys} for name, keys in sections.items()}
    raise WaywordError(f"{file} must have each channel's name, with its keys indented below it.")
