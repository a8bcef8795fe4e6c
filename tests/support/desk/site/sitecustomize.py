"""With this folder on PYTHONPATH, every Python process finds what lies on the desk."""

import os
from pathlib import Path
from unittest import mock

from tests.support.desk import Desk

Desk(Path(os.environ["DESK"])).install(lambda name, value: mock.patch(name, value).start())
