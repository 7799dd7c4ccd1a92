import pytest

from tests.classes.school import School


@pytest.fixture
def school(as_ann):
    return School(as_ann)
