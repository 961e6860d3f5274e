import pytest

from tools.runtime.wheel import wheel


@pytest.fixture(scope="session")
def built_wheel():
    return wheel()
