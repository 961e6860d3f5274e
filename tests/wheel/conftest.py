import pytest

from tools.site.wheel import wheel


@pytest.fixture(scope="session")
def built_wheel():
    return wheel()
