"""The executor for several devices: a pool of Ray actors that is kept at strength."""

import os
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from ...errors import ClinTraceError, UsageError
from ...models.contract import EngineStopped, Hardware
from ...settings import ExecutionSettings
from ..job import Job, ShardResult, WorkerSpec
from ..model_thread import SHARDS_AT_ONCE
from ..progress import Meter
from .actor import Actor, WorkerFault
from .connection import connected
from .retries import Backlog, Shard

DEATHS_IN_A_ROW = 20  # beyond one per worker, with no shard finished between; isolating a document takes about 12
PATIENCE_SECONDS = 3600  # with no worker alive
GPU_PARTS = 10_000  # the least share of a GPU that Ray counts


@dataclass(eq=False)
class Member:
    actor: Any
    group: Any
    loading: Any = None
    is_ready: bool = False
    shards: dict[Any, Shard] = field(default_factory=dict)

    def has_room_for(self, shard: Shard) -> bool:
        alone = shard.is_suspect or any(own.is_suspect for own in self.shards.values())
        return self.is_ready and len(self.shards) < (1 if alone else SHARDS_AT_ONCE)


class RayPool:
    def __init__(
        self, settings: ExecutionSettings, staging: Path | None, worker_class: Callable[..., Any] | None = None
    ) -> None:
        """Nothing is started until it is needed, so a night with no new documents starts no Ray."""
        self._settings, self._worker_class = settings, worker_class
        self._marker = staging and staging.resolve() / f"marker-{uuid.uuid4().hex}"
        self._members: list[Member] = []
        self._spec: WorkerSpec | None = None
        self._deaths = 0
        self._stack = ExitStack()

    @cached_property
    def _ray(self) -> Any:
        cpus = max(os.cpu_count() or 1, self._settings.workers or 1) * self._settings.workers_per_gpu
        self._stack.enter_context(connected(self._settings.ray_address, cpus))
        import ray

        return ray

    @cached_property
    def _gpus(self) -> int:
        return int(self._ray.cluster_resources().get("GPU", 0))

    @cached_property
    def workers(self) -> int:
        """As asked; or as many as the GPUs take; or, with no GPU, one per node that has a CPU."""
        fitting = self._settings.workers_on(self._gpus)
        wanted = self._settings.workers or fitting or sum("CPU" in node["Resources"] for node in self._ray.nodes())
        if self._gpus and wanted > fitting and not self._settings.ray_address:
            raise UsageError(
                f"{wanted} workers are asked for, and {self._gpus} GPUs take {fitting}. "
                "See --workers-per-gpu and --tensor-parallel."
            )
        return max(1, wanted)

    def hardware(self) -> Hardware:
        return self._hardware

    @cached_property
    def _hardware(self) -> Hardware:
        return self._ask(lambda: self._any_member().actor.hardware.remote())

    def start(self, spec: WorkerSpec) -> None:
        if self._spec is None:
            self._spec = spec
            if self._marker:
                self._marker.touch()
            self._any_member()

    def call[T](self, function: Callable[..., T]) -> T:
        return self._ask(lambda: self._any_member().actor.call.remote(function))

    def run(self, shards: Iterable[list[Any]], job: Job, staging: Path, meter: Meter) -> Iterator[ShardResult]:
        backlog = Backlog(shards)
        while backlog.peek() or any(member.shards for member in self._members):
            while (shard := backlog.peek()) and (free := [one for one in self._members if one.has_room_for(shard)]):
                member = min(free, key=lambda one: len(one.shards))
                # A new folder for every try: a worker that is given up for dead may still be writing.
                folder = staging.resolve() / uuid.uuid4().hex
                member.shards[member.actor.run.remote(job, shard.documents, folder)] = backlog.take()
            member, task = self._next_event()
            survived, result = self._outcome(member, task)
            if not survived:
                rejections = [rejection for lost in member.shards.values() if (rejection := backlog.retry(lost))]
                self._replace(member)
                yield ShardResult(rejections=rejections)
            elif task in member.shards:
                self._deaths = 0
                meter.advance(result.documents, sum(one.characters for one in member.shards.pop(task).documents))
                yield result

    def close(self) -> None:
        with self._stack:
            while self._members:
                self._dismiss(self._members[0])

    def _fill(self) -> None:
        while len(self._members) < self.workers:
            self._members.append(self._recruit())
        for member in self._members:
            if self._spec and not member.loading:
                member.loading = member.actor.load.remote(self._spec, self._marker, self._worker_class)

    def _recruit(self) -> Member:
        ray, settings = self._ray, self._settings
        gpus = settings.tensor_parallel * GPU_PARTS // settings.workers_per_gpu / GPU_PARTS if self._gpus else 0
        environment = {}
        if settings.ray_address:
            smallest = min(node["Resources"]["CPU"] for node in ray.nodes() if "CPU" in node["Resources"])
            threads = int(min(smallest, ray.cluster_resources()["CPU"] // self.workers))
        else:
            threads = int(os.environ.get("OMP_NUM_THREADS") or len(os.sched_getaffinity(0)) // self.workers)
            environment["HOME"] = str(Path.home())
        threads = max(1, min(threads, 8) if gpus else threads)
        environment |= dict.fromkeys(("OMP_NUM_THREADS", "RAYON_NUM_THREADS"), str(threads))
        group, strategy = None, "SPREAD"
        if settings.tensor_parallel > 1:  # one bundle, so that the GPUs share a node
            group = ray.util.placement_group([{"CPU": 1, "GPU": gpus}], strategy="STRICT_PACK")
            strategy = ray.util.scheduling_strategies.PlacementGroupSchedulingStrategy(group)
        options = {
            "num_cpus": 1,
            "num_gpus": gpus,
            "max_concurrency": SHARDS_AT_ONCE,
            "scheduling_strategy": strategy,
        }
        return Member(ray.remote(Actor).options(**options).remote(environment, settings.workers_per_gpu), group)

    def _any_member(self) -> Member:
        """Once there is a spec, one that has loaded it."""
        self._fill()
        while self._spec and not any(member.is_ready for member in self._members):
            member, task = self._next_event()
            if not self._outcome(member, task)[0]:
                self._replace(member)
        return max(self._members, key=lambda member: member.is_ready)

    def _ask(self, submit: Callable[[], Any]) -> Any:
        while True:
            task = submit()
            member = self._any_member()
            self._wait([task])
            survived, result = self._outcome(member, task)
            if survived:
                return result
            self._replace(member)

    def _next_event(self) -> tuple[Member, Any]:
        tasks = {task: one for one in self._members for task in (one.shards if one.is_ready else [one.loading])}
        task = self._wait(list(tasks))
        return tasks[task], task

    def _wait(self, tasks: list[Any]) -> Any:
        started = time.monotonic()
        while not (done := self._ray.wait(tasks, timeout=1)[0]):
            if time.monotonic() - started > PATIENCE_SECONDS and not any(one.is_ready for one in self._members):
                raise ClinTraceError("No worker could be started for an hour. Repeat the command to resume.")
        return done[0]

    def _outcome(self, member: Member, task: Any) -> tuple[bool, Any]:
        """Whether the worker survived the task, and its result. A worker's refusal is raised here."""
        errors = self._ray.exceptions
        try:
            result = self._ray.get(task)
        except errors.RayTaskError as error:
            if not (isinstance(error.cause, WorkerFault | EngineStopped) and task in member.shards):
                raise error.cause from None
            self._last_death = str(error.cause)  # after a device error the process cannot be trusted
            return False, None
        except errors.RayError as error:
            self._last_death = f"The last ended with {type(error).__name__}."
            return False, None
        member.is_ready |= task == member.loading
        return True, result

    def _replace(self, member: Member) -> None:
        self._dismiss(member)
        self._deaths += 1
        if self._deaths > DEATHS_IN_A_ROW + self.workers:
            raise ClinTraceError(f"{self._deaths} workers died in a row. {self._last_death} Finished work is kept.")
        self._fill()

    def _dismiss(self, member: Member) -> None:
        self._members.remove(member)
        self._ray.kill(member.actor)
        if member.group:
            self._ray.util.remove_placement_group(member.group)
