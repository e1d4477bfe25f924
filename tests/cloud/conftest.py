"""These tests synthesise the stack, and run its own table, handlers, variables and policies on moto.

They take the following from AWS's documentation, and can't show it: that CloudFormation creates, updates and removes
the stack; that IAM reads the policies as `permissions.py` does; that CloudFront relays the socket and the phone's
address; that Scheduler fires; that the arm64 libraries load; that a throttle of zero turns every message away; and
that the alarms, the budget and a custom domain work.
"""

import pytest

from tests.cloud import synthesis
from tests.cloud.cloud_rig import cloud_rig
from tests.cloud.template import Template


@pytest.fixture(scope="session")
def assembly(tmp_path_factory):
    return synthesis.assembly(tmp_path_factory)


@pytest.fixture(scope="session")
def template(assembly):
    return Template(assembly)


@pytest.fixture(scope="session")
def with_options(assembly):
    return Template(assembly, "essai")


@pytest.fixture
def rig(template):
    with cloud_rig(template) as rig:
        yield rig
