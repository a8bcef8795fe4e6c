"""The types, names and file formats that the other folders share. The commonest are named here."""

from lwcbench.model.image import Image
from lwcbench.model.keys import GROUP_COLUMNS, KEY_COLUMNS, PARAMETERS, Build, Case, Parameters
from lwcbench.model.metric import METRICS
from lwcbench.model.paths import FIRMWARE, ROOT
from lwcbench.model.record import Record
from lwcbench.model.records import Built, Flashed, Footprint, Header, Plan, Verified, Witness
from lwcbench.model.result_paths import RESULTS, BenchPaths
from lwcbench.model.settings import Settings
from lwcbench.model.terms import CycleSource, EnergySource, Finding, KatMode, Timing, VerifiedBy
from lwcbench.model.wiring import SimulatorWiring, Wiring

__all__ = [
    "FIRMWARE", "GROUP_COLUMNS", "KEY_COLUMNS", "METRICS", "PARAMETERS", "RESULTS", "ROOT",
    "BenchPaths", "Build", "Built", "Case", "CycleSource", "EnergySource", "Finding", "Flashed",
    "Footprint", "Header", "Image", "KatMode", "Parameters", "Plan", "Record", "Settings",
    "SimulatorWiring", "Timing", "Verified", "VerifiedBy", "Wiring", "Witness",
]  # fmt: skip
