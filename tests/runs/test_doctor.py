import pytest

import clintrace_batch as api
from clintrace_batch.models.deberta import LeanDeberta
from tests.models import as_flags, clintrace


def test_it_names_the_device_compares_both_models_and_times_them(default_method, tmp_path):
    done = clintrace("doctor", *map(str, as_flags(default_method)), cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert all(
        words in done.stdout for words in ("Device: name", "The tap is within", "verifier's entailment", "a second")
    )
    assert ("No GPU was found" in done.stdout) == ("name CPU" in done.stdout)
    assert "0.00 notes" not in done.stdout and not list(tmp_path.iterdir())


def test_a_verifier_that_is_wrong_on_this_hardware_fails_it(default_method, monkeypatch):
    def entail_all(_, states):
        last = states[max(states)]
        return last.new_tensor([[9, 0, 0]] * len(last))

    monkeypatch.setattr(LeanDeberta, "classify", entail_all)
    with pytest.raises(api.ClinTraceError, match="differs from the stock model"):
        api.doctor(**default_method)
