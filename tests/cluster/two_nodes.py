"""A head and two nodes with one pretend GPU each, on loopback, in a process of its own."""

import json
import os
import signal
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import clintrace_batch as api
from clintrace_batch.pipeline import choice
from clintrace_batch.pipeline.cluster.connection import OBJECT_STORE_BYTES, private_environment
from clintrace_batch.pipeline.cluster.pool import RayPool
from clintrace_batch.pipeline.job import ShardResult
from clintrace_batch.pipeline.worker import Worker

NODE = {"num_cpus": 1, "num_gpus": 1, "object_store_memory": OBJECT_STORE_BYTES // 4}


@contextmanager
def two_nodes():
    with private_environment() as folder:
        os.environ["RAY_TMPDIR"] = str(folder)  # the cluster notes its address there
        (folder / "ray").mkdir()
        from ray.cluster_utils import Cluster

        head = NODE | {"num_cpus": 0, "num_gpus": 0, "include_dashboard": False, "temp_dir": str(folder)}
        cluster = Cluster(initialize_head=True, head_node_args=head)
        try:
            for _ in range(2):
                cluster.add_node(**NODE)
            yield cluster
        finally:
            cluster.shutdown()


class FragileWorker(Worker):
    """Dies on the document `poison`. Asked to by a file, it takes its node down in the middle of a shard."""

    def run_shard(self, documents, recording, folder, advance=None) -> ShardResult:
        result = super().run_shard(documents, recording, folder, advance)
        if any(document.doc_id == "poison" for document in documents):
            os.kill(os.getpid(), signal.SIGKILL)
        request = folder.parents[2] / "kill-a-node"
        if request.exists() and len(list(folder.parents[1].glob("documents/part-*"))) >= 2:
            request.rename(request.with_name("node-killed"))
            os.kill(os.getppid(), signal.SIGKILL)  # the raylet
            time.sleep(60)
        return result


if __name__ == "__main__":
    from tests.cluster.two_nodes import FragileWorker as ImportableWorker

    inputs, output, options = sys.argv[1:]
    os.environ["PYTHONPATH"] = str(Path.cwd())
    choice.RayPool = partial(RayPool, worker_class=ImportableWorker)
    with two_nodes() as cluster:
        api.run(inputs, output, **json.loads(options), shard_size=1, ray_address=cluster.address)
