"""Changing a RUN folder. Only the holder of its lock does.

A part is written to staging/<name>/, one file per table. Renaming that folder to ready/<name>/ commits it; its
files then move into the tables. After a kill, whatever is in staging/ is dropped and whatever is in ready/ is
moved on, so every part is in all tables or in none. Adding a part is all that an invocation does until its end.

Whatever removes or replaces stored rows is staged in one folder, with the manifest that describes the result, and is
committed by one rename. So rows leave a run only together with the record that their invocation finished.
Verifying stored parts again ends the same way, but its folder outlives a kill, so that it can be resumed.
"""

import fcntl
import shutil
from collections.abc import Collection, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import polars as pl
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from ..documents.inputs.records import digest
from ..errors import ClinTraceError, UsageError
from ..paths import exists, is_file
from .files import remove_drafts, replacing, sync, write_parquet, write_text
from .manifest import Manifest
from .parts import EMPTY_PART, broken_parts, part_sizes, row_count
from .run import Run
from .schemas import DOCUMENTS, REJECTED, SCORED, TABLES, TEXT, TRACED, VERIFIED, traced_schemas

LOCK = ".lock"
ENDING = "ending"


@contextmanager
def writing(run: Run, create: bool = False) -> Iterator[RunWriter]:
    """Lock the run and repair what a kill left. The kernel drops the lock when its holder dies."""
    if create and not exists(run.manifest_path):
        if is_file(run.path) or (exists(run.path) and _holds_other_files(run)):
            raise UsageError(f"{run.path} exists and is not a run. Give -o a new or empty folder.")
        run.path.mkdir(parents=True, exist_ok=True)
        run.path.chmod(0o700)
    else:
        _ = run.manifest
    with (run.path / LOCK).open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ClinTraceError(f"Another job is writing to {run.path}. Wait for it to end.") from None
        writer = RunWriter(run)
        writer.repair()
        try:
            yield writer
        finally:
            shutil.rmtree(writer.staging, ignore_errors=True)


def _holds_other_files(run: Run) -> bool:
    """A start that was killed before its manifest leaves the lock, hidden folders and perhaps the profile."""
    own = {run.traced_profile_path} if exists(run.path / LOCK) else set()
    return any(not path.name.startswith(".") and path not in own for path in run.path.iterdir())


class RunWriter:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.staging, self._ready = run.path / ".staging", run.path / ".ready"
        self._verified = run.path / ".verified"
        self._last_part = 0
        self._added: list[str] = []
        self.broken: set[str] = set()
        """The parts that `inspect` found damaged. They count as absent, and `finish` removes what is left of them."""

    def repair(self) -> None:
        shutil.rmtree(self.staging, ignore_errors=True)
        self.staging.mkdir(exist_ok=True)
        self._ready.mkdir(exist_ok=True)
        for folder in sorted(self._ready.iterdir()):
            self._install(folder)
        remove_drafts(self.run.path, in_depth=True)

    def inspect(self, manifest: Manifest | None) -> None:
        """Find the damaged parts. It comes before `index`, `publish` and `finish`."""
        self.broken = broken_parts(self.run.path, manifest.parts if manifest else None)
        names = (*self.run.parts(), *self.broken)
        self._last_part = max((int(name.removeprefix("part-")) for name in names), default=0)

    def save(self, manifest: Manifest) -> None:
        _write_manifest(self.run.manifest_path, manifest)

    def create_tables(self, manifest: Manifest) -> None:
        for name, schema in (traced_schemas(manifest.trace.head_channels) | SCORED | {"rejected": REJECTED}).items():
            path = self.run.part(name, EMPTY_PART)
            if row_count(path) != 0:
                path.parent.mkdir(exist_ok=True)
                with replacing(path) as draft:
                    write_parquet(schema.empty_table(), draft)

    def publish(self, folder: Path, documents: int) -> None:
        """Commit a staged part as the newest, once its files prove whole."""
        rows = {table: row_count(folder / f"{table}.parquet") for table in TRACED}
        if None in rows.values():
            raise ClinTraceError(f"A worker's part in {folder} is missing or damaged.")
        if rows["documents"] != documents:
            raise ClinTraceError(f"A worker's part in {folder} holds {rows['documents']} documents, not {documents}.")
        self._last_part += 1
        self._added.append(f"part-{self._last_part:08d}")
        self._commit(folder, self._added[-1])

    def whole_parts(self) -> list[str]:
        return [name for name in self.run.parts() if name not in self.broken]

    def index(self) -> pl.DataFrame:
        """doc_id, content_hash, metadata_hash and part, for every stored document, oldest first."""
        paths = [self.run.part("documents", name) for name in self.whole_parts()]
        if not paths:
            return pl.DataFrame(schema=dict.fromkeys(("doc_id", "content_hash", "metadata_hash", "part"), pl.String))
        documents = pl.scan_parquet(paths, glob=False, hive_partitioning=False, include_file_paths="part")
        part = pl.col("part").str.extract(r"(part-\d+)\.parquet$")
        return documents.select("doc_id", "content_hash", "metadata_hash", part).collect()

    def finish(
        self, manifest: Manifest, rejected: pa.Table, dropped: Collection[str], metadata: Mapping[str, str]
    ) -> None:
        """End an invocation in one commit, which saves `manifest` with a record of the parts.

        It removes documents that a newer part holds again and the `dropped` ones, and stores new `metadata` by id.
        """
        ending = self._stage_ending(removed=self.broken)
        self._stage_rewrites(ending, dropped, metadata)
        self.stage_table("rejected", REJECTED).rename(ending / "rejected")
        write_parquet(rejected, ending / "rejected" / "part-00000000.parquet")
        if manifest.score is None:
            self.clear_scores()
        parts = part_sizes(self.run.path, TABLES) | part_sizes(ending, ["rejected"])
        for folder in ending.glob("part-*"):
            for table in TRACED:
                if _is_removal(folder):
                    parts[table].pop(folder.name, None)
                elif exists(staged := folder / f"{table}.parquet"):
                    parts[table][folder.name] = staged.stat().st_size
        self._commit_ending(ending, manifest.model_copy(update={"parts": parts}))

    def begin_verifying(self, key: str) -> list[str]:
        """The parts that are still to be verified under `key`."""
        marker = self._verified / key
        if not exists(marker):
            shutil.rmtree(self._verified, ignore_errors=True)
            self._verified.mkdir()
            marker.touch()
        return [name for name in self.whole_parts() if not exists(self._verified / name)]

    def keep_verified(self, folder: Path, part: str) -> None:
        if any(row_count(folder / f"{name}.parquet") != row_count(self.run.part(name, part)) for name in VERIFIED):
            raise ClinTraceError(f"A worker's part in {folder} is missing or damaged.")
        sync(folder)
        folder.rename(self._verified / part)

    def finish_verifying(self, manifest: Manifest, profile: str | None) -> None:
        """Put every verified part in place in one commit, with `manifest` and the text of the run's profile."""
        ending = self._verified
        (ending / EMPTY_PART).mkdir(exist_ok=True)
        for name, schema in VERIFIED.items():
            write_parquet(schema.empty_table(), ending / EMPTY_PART / f"{name}.parquet")
        if profile:
            write_text(ending / self.run.traced_profile_path.name, profile)
        if parts := manifest.parts:
            parts = dict(parts)
            for table in VERIFIED:
                sizes = {path.parent.name: path.stat().st_size for path in ending.glob(f"*/{table}.parquet")}
                parts[table] = {name: sizes.get(name, size) for name, size in parts[table].items()}
        self._commit_ending(ending, manifest.model_copy(update={"parts": parts}))
        self.clear_report()

    def take_back(self, manifest: Manifest) -> None:
        """Remove the parts that this writer added, and restore the `manifest` from before them."""
        self._commit_ending(self._stage_ending(removed=self._added), manifest)

    def _stage_ending(self, removed: Collection[str]) -> Path:
        ending = self.staging / ENDING
        ending.mkdir()
        for name in removed:
            (ending / name).mkdir()
            write_parquet(DOCUMENTS.empty_table(), ending / name / "documents.parquet")
        return ending

    def _commit_ending(self, ending: Path, manifest: Manifest) -> None:
        _write_manifest(ending / self.run.manifest_path.name, manifest)
        for folder in filter(Path.is_dir, ending.iterdir()):
            sync(folder)
        self._commit(ending, ENDING)

    def _stage_rewrites(self, ending: Path, dropped: Collection[str], metadata: Mapping[str, str]) -> None:
        stale = ~pl.col("doc_id").is_last_distinct() | pl.col("doc_id").is_in(list(dropped))
        changes = (
            self.index()
            .with_columns(stale=stale)
            .filter(pl.col("stale") | pl.col("doc_id").is_in(list(metadata)))
            .group_by("part")
            .agg(pl.col("doc_id").filter("stale"))
            .sort("part")
        )
        with ThreadPoolExecutor(min(4, pa.cpu_count())) as pool:
            list(
                pool.map(
                    lambda name, removed: self._rewrite(ending / name, removed, metadata),
                    changes["part"],
                    changes["doc_id"].to_list(),
                )
            )

    def stage_table(self, name: str, schema: pa.Schema) -> Path:
        """A folder in which to build a whole table."""
        folder = self.staging / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        write_parquet(schema.empty_table(), folder / f"{EMPTY_PART}.parquet")
        return folder

    def replace_table(self, name: str, folder: Path) -> None:
        """Not atomic: the caller marks the table out of date in the manifest first."""
        target, old = self.run.path / name, self.staging / f"{name}.old"
        if exists(target):
            target.rename(old)
        folder.rename(target)
        shutil.rmtree(old, ignore_errors=True)

    def clear_scores(self) -> None:
        """Empty the scored tables and remove the report, which speak of documents that have changed."""
        for name, schema in SCORED.items():
            self.replace_table(name, self.stage_table(name, schema))
        self.clear_report()

    def clear_report(self) -> None:
        for name in ("report.html", "summary.json"):
            (self.run.path / name).unlink(missing_ok=True)

    def _rewrite(self, folder: Path, removed: list[str], metadata: Mapping[str, str]) -> None:
        folder.mkdir()
        for table in TRACED if removed else ("documents",):
            rows = pq.ParquetFile(self.run.part(table, folder.name)).read()
            rows = rows.filter(pc.invert(pc.is_in(rows["doc_id"], pa.array(removed, TEXT))))
            if table == "documents" and metadata:
                pairs = zip(rows["doc_id"].to_pylist(), rows["metadata"].to_pylist(), strict=True)
                texts = [metadata.get(doc_id, old) for doc_id, old in pairs]
                for column, values in (("metadata", texts), ("metadata_hash", list(map(digest, texts)))):
                    rows = rows.set_column(rows.schema.get_field_index(column), column, pa.array(values, TEXT))
            write_parquet(rows, folder / f"{table}.parquet")

    def _commit(self, folder: Path, name: str) -> None:
        sync(folder)
        folder.rename(self._ready / name)
        sync(self._ready)
        self._install(self._ready / name)

    def _install(self, folder: Path) -> None:
        """It can be repeated after a kill at any point. The manifest, and a part's `documents`, move last."""
        if folder.name == ENDING:
            for part in sorted([*folder.glob("part-*"), *folder.glob(EMPTY_PART)]):
                self._install(part)
            if exists(folder / "rejected"):
                self.replace_table("rejected", folder / "rejected")
            for target in (self.run.traced_profile_path, self.run.manifest_path):
                if exists(staged := folder / target.name):
                    staged.replace(target)
        elif _is_removal(folder):
            for table in TRACED:
                self.run.part(table, folder.name).unlink(missing_ok=True)
                (folder / f"{table}.parquet").unlink(missing_ok=True)
        else:
            for table in TRACED:
                if exists(staged := folder / f"{table}.parquet"):
                    staged.replace(self.run.part(table, folder.name))
        shutil.rmtree(folder)


def _is_removal(part: Path) -> bool:
    return part.name != EMPTY_PART and row_count(part / "documents.parquet") == 0


def _write_manifest(path: Path, manifest: Manifest) -> None:
    write_text(path, manifest.model_dump_json(indent=2) + "\n")
