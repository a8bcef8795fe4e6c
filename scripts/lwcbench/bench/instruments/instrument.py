"""What every instrument does."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from lwcbench.model import EnergySource, Plan, Settings
from lwcbench.model.runs import Observation

Pulse = Callable[[], object]  # makes the chip run one call, with the trigger high
TimedCall = Callable[[], int]  # a pulse that returns its cycles
Seeds = Callable[[int], int]  # gives the seed of the simulated noise for each recording of a run


class Instrument(ABC):
    energy_source: EnergySource

    @abstractmethod
    def set_up(self, plan: Plan) -> Settings:
        """Prepare for a capture, and return the bench's settings as they are read back."""

    @abstractmethod
    def calibrate(self, bare_return: Pulse) -> None:
        """Observe a call that does nothing, to learn what the harness adds to every call."""

    @abstractmethod
    def observe(self, call: TimedCall, cycles: int, seeds: Seeds) -> Observation:
        """Observe a call that takes `cycles`, repeating it as often as necessary."""

    @abstractmethod
    def check(self, observation: Observation) -> None:
        """Raise a BenchFault if the signal is of no use."""
