"""The modules of release 0.1.0 under their old names, so that users' scripts keep working.

Nothing in the package uses these names.
"""

import importlib
import sys
from collections.abc import Callable
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

# For each old module: where its names are now. `old=new` marks a name that has changed too. The
# modules in this folder adapt the functions that took or returned a dict, which is now a record.
MOVED = {
    "capturefile": {
        "model.capturefile": "FORMAT VERSION Run",
        "released.dicts": "Capture load save",
    },
    "catalog": {
        "catalog.implementation": "ARCHITECTURE_MARKER",
        "catalog.kinds": "KINDS_BY_FOLDER",
        "tools.toolchain": "toolchain=named",
    },
    "choose": {"commands.choose": "Budget RUNNERS_UP choose", "analysis.ranking": "GOALS"},
    "cli": {"commands.cli": "choose doctor init main rank run"},
    "config": {"study.config": "Config MAX_MESSAGE_BYTES MAX_RUNS parse"},
    "csvfile": {"model.csvfile": "FLOAT_FORMAT TEXT_COLUMNS guard read rounded unguard write"},
    "errors": {
        "model.errors": "BenchFault BuildFailure Glitch Problem",
        "model.terms": "Status",
    },
    "formulas": {
        "analysis.formulas": "BYTES_PER_KILOBIT confidence_95 energy_nj erank linear_gain "
        "memory_cost_bytes power_mw rank supply_power_mw throughput_erank"
    },
    "keys": {"model.keys": "Build Call Case GROUP_COLUMNS KEY_COLUMNS"},
    "measurements": {"commands.importing": "Measurements read read_ours"},
    "metrics": {
        "analysis.metrics": "METRIC_COLUMNS RUN_COLUMNS with_ranks",
        "analysis.power": "rms",
        "released.dicts": "compute read_captures",
    },
    "protocol": {"link.protocol": "COMMAND_CYCLES Harness Link PAINTS PIECE_BYTES"},
    "rank": {"commands.rank": "rank"},
    "replay": {"study.replay": "Replay open_study"},
    "scope": {
        "model.scopes": "LIMITS LITE Limits SAMPLES_PER_CYCLE Window lite_gain_db",
        "model.terms": "TraceMode",
        "instruments.windows": "plan",
    },
    "simpleserial": {"link.simpleserial": "CRC_POLYNOMIAL crc8 pack reply request unpack"},
    "spreadsheet": {"commands.spreadsheet": "DELIMITERS MAX_BYTES MAX_ROWS Sheet read"},
    "sweeps": {"analysis.sweeps": "SCALING_COLUMNS SERIES_COLUMNS memory pareto_front scaling"},
    "vectors": {"catalog.vectors": "Vector example from_hex read render"},
}


def _places(module_name: str) -> dict[str, tuple[str, str]]:
    """For each name of an old module, the module that has it now and its name there."""
    places = {}
    for module, entries in MOVED.get(module_name.removeprefix("lwcbench."), {}).items():
        for entry in entries.split():
            old, _, new = entry.partition("=")
            places[old] = f"lwcbench.{module}", new or old
    return places


def old_names_of(module_name: str) -> Callable[[str], object]:
    """A module's `__getattr__`, which finds the names that have moved out of it."""

    def find(name: str) -> object:
        places = _places(module_name)
        if name not in places:
            raise AttributeError(f"module {module_name!r} has no attribute {name!r}")
        module, new_name = places[name]
        return getattr(importlib.import_module(module), new_name)

    return find


class _OldModules(MetaPathFinder, Loader):
    """Python asks this finder last, so it is reached only for a module that has no file."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        is_ours = name.startswith("lwcbench.") and _places(name)
        return ModuleSpec(name, self) if is_ours else None

    def exec_module(self, module: ModuleType) -> None:
        find = old_names_of(module.__name__)
        vars(module).update({name: find(name) for name in _places(module.__name__)})


def install() -> None:
    sys.meta_path.append(_OldModules())
