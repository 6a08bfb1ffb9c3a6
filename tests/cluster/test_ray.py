"""Real Ray, always under the product's private environment, and in a loopback-only namespace where there is one."""

import json
import re
import shlex
import shutil
import subprocess
import sys

import pytest

import clintrace_batch as api
from clintrace_batch.documents.inputs.records import Document
from clintrace_batch.pipeline.choice import choose_executor
from clintrace_batch.pipeline.cluster.actor import Actor, WorkerFault
from clintrace_batch.pipeline.cluster.retries import KILLS_WORKER, Backlog
from clintrace_batch.pipeline.in_process import InProcess
from clintrace_batch.settings import ExecutionSettings
from tests.documents import assert_same_tables, notes, read
from tests.models import as_flags, command, write_jsonl

LOOPBACK_UP = "import socket,fcntl,struct; fcntl.ioctl(socket.socket(), 0x8914, struct.pack('16sH22x', b'lo', 0x41))"


def isolated(*arguments):
    script = f"{shlex.join([sys.executable, '-c', LOOPBACK_UP])} && exec {shlex.join(map(str, arguments))}"
    has_namespace = (
        shutil.which("unshare") and subprocess.run(["unshare", "-n", "true"], capture_output=True).returncode == 0
    )
    done = subprocess.run(
        ["unshare", "-n", "sh", "-c", script] if has_namespace else arguments,
        capture_output=True,
        text=True,
        timeout=500,
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("method", ["clintrace"], indirect=True)
def test_local_workers_resume_a_run_and_touch_loopback_alone(method, tmp_path):
    rows, log = notes(24), tmp_path / "calls"
    expected = api.run(write_jsonl(tmp_path / "all.jsonl", rows), tmp_path / "expected", **method)
    run = api.run(write_jsonl(tmp_path / "some.jsonl", rows[:5]), tmp_path / "run", **method)
    watch = (
        ["strace", "-f", "--seccomp-bpf", "-qq", "-e", "trace=connect,bind,sendto,sendmsg", "-o", log]
        if shutil.which("strace")
        else []
    )
    flags = *as_flags(method), "--workers", 2
    isolated(*watch, *command("run", tmp_path / "all.jsonl", "-o", run.path, *flags))
    assert run.manifest.invocations[-1].traced == 19
    assert_same_tables(run.path, expected.path)
    if watch:
        addresses = set(re.findall(r'(?:inet_addr\(|inet_pton\(AF_INET6, )"([^"]+)"', log.read_text()))
        assert addresses and addresses <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}


@pytest.mark.parametrize("method", ["calibrated"], indirect=True)
def test_a_dead_node_and_a_document_that_kills_workers_lose_nothing_else(method, tmp_path):
    rows = notes(20)
    expected = api.run(write_jsonl(tmp_path / "good.jsonl", rows), tmp_path / "expected", **method)
    inputs = write_jsonl(tmp_path / "in.jsonl", [*rows[:12], rows[0] | {"id": "poison"}, *rows[12:]])
    (tmp_path / "kill-a-node").touch()
    isolated(sys.executable, "-m", "tests.cluster.two_nodes", inputs, tmp_path / "run", json.dumps(method))
    assert (tmp_path / "node-killed").exists()
    assert read(tmp_path / "run", "rejected").select("doc_id", "reason").rows() == [("poison", KILLS_WORKER)]
    assert_same_tables(tmp_path / "run", expected.path, but=["rejected"])


def test_two_workers_share_a_gpu_to_verify_a_stored_run(default_method, tmp_path, monkeypatch):
    monkeypatch.setenv("RAY_OVERRIDE_RESOURCES", '{"GPU": 1}')  # a pretend one
    inputs = write_jsonl(tmp_path / "in.jsonl", notes(12))
    expected = api.run(inputs, tmp_path / "expected", **default_method)
    run = api.run(inputs, tmp_path / "run", verify=False, shard_size=3, **default_method)
    flags = "--verifier", default_method["verifier"], "--workers", 2, "--workers-per-gpu", 2
    isolated(*command("verify", run.path, *flags))
    assert_same_tables(run.path, expected.path)


@pytest.mark.parametrize("whole", [{"engine": "vllm"}, {"tensor_parallel": 2}])
def test_vllm_does_not_share_a_gpu(go, whole):
    with pytest.raises(api.UsageError, match="--workers-per-gpu needs the torch engine"):
        go(notes(1), workers_per_gpu=2, **whole)


def test_with_no_gpu_to_share_no_ray_is_started():
    assert isinstance(choose_executor(ExecutionSettings(workers_per_gpu=4)), InProcess)


def test_halving_finds_each_poisonous_document():
    documents = [Document(str(number), "", "", "s", None, "r", "{}") for number in range(100)]
    backlog, traced, rejected = Backlog([documents[:70], documents[70:]]), [], []
    while backlog.peek():
        shard = backlog.take()
        ids = [document.doc_id for document in shard.documents]
        if not {"13", "14", "99"} & set(ids):
            traced += ids
        elif rejection := backlog.retry(shard):
            rejected.append(rejection.doc_id)
    assert rejected == ["13", "14", "99"]
    assert sorted(traced + rejected, key=int) == [document.doc_id for document in documents]


def test_an_actor_that_cannot_see_the_run_refuses(tmp_path):
    with pytest.raises(api.UsageError, match="every node"):
        Actor({}).load(None, tmp_path / "run" / ".staging" / "proof", None)


def test_an_actors_error_carries_no_text():
    actor = Actor({})
    actor._worker = "secret"
    with pytest.raises(WorkerFault, match="ValueError") as caught:
        actor.call(int)
    assert "secret" not in str(caught.value) and caught.value.__context__ is None
