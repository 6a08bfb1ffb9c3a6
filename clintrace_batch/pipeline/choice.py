"""Chooses the executor that the settings and the machine call for."""

from pathlib import Path

from ..settings import ExecutionSettings
from .cluster.pool import RayPool
from .executor import Executor
from .in_process import InProcess


def choose_executor(settings: ExecutionSettings, staging: Path | None = None) -> Executor:
    """`staging` is the folder in the run to which workers write."""
    if settings.ray_address or settings.workers:
        return RayPool(settings, staging)
    # Counting device files first spares a machine without GPUs the import of torch.
    devices = len(list(Path("/dev").glob("nvidia[0-9]*")))
    if settings.workers_on(devices) > 1 and settings.workers_on(InProcess().hardware().gpus) > 1:
        return RayPool(settings, staging)
    return InProcess()
