import pytest

from assistant.understanding.parser import Parser


@pytest.fixture(scope="session")
def parser(demo):
    return Parser(demo)
