"""The commands that start a study."""

import pytest

from lwcbench.cli.main import main
from lwcbench.model.validation import read_yaml


def test_init_writes_the_config_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    main(["init"])
    assert read_yaml(tmp_path / "config.yaml")["study"] == "paper"
    with pytest.raises(SystemExit, match="exists already"):
        main(["init"])
