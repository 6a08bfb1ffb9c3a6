"""Lays a ragged batch out for the Triton kernels and launches them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
import triton
from torch import Tensor

from .device import Blocks, fitting_blocks, padded, shared_bytes, upload
from .layout import Rows, ScoreFormula
from .triton_kernels import TILE, merge_tiles, pool_tiles

BLOCKS = Blocks(128, 32, 3, 8)
SCRATCH_BYTES = 256 << 20
NO_WINDOW = 1 << 30


@dataclass
class _Launch:
    """As many rows as the scratch buffer holds."""

    sequences: Tensor  # [sequences, SEQUENCE_FIELDS]
    tiles: Tensor  # [programs, (sequence, block, tile, first key, end key)]
    rows: Tensor  # [rows, (sequence, row)]
    cells: int


class TritonTap:
    def __init__(
        self,
        sequences: Sequence[Rows],
        cell_starts: np.ndarray,
        row_starts: np.ndarray,
        heads: int,
        device: torch.device,
    ) -> None:
        self._sequences, self._device, self._heads = sequences, device, heads
        self._cell_starts, self._row_starts = cell_starts, row_starts
        self._pages = self._upload(np.concatenate([rows.pages for rows in sequences]).astype(np.int32))
        self._unit_of_key = self._upload(np.concatenate([rows.unit_of_key for rows in sequences]).astype(np.int32))
        self._least_page_size = max(-(-(rows.position + rows.count) // len(rows.pages)) for rows in sequences)
        self._launches: dict[tuple[int, Blocks], list[_Launch]] = {}

    def add_layer(
        self, queries: Tensor, keys: Tensor, formula: ScoreFormula, weights: Tensor, mass: Tensor, stats: Tensor
    ) -> None:
        if queries.stride(-1) != 1 or keys.stride(-1) != 1 or queries.dtype != keys.dtype:
            raise ValueError("queries and keys need one dtype and a contiguous last axis")
        _, kv_heads, page_size, dim = keys.shape
        if page_size < self._least_page_size:
            raise ValueError("the pages hold fewer keys than the rows see")
        heads, group = self._heads, self._heads // kv_heads
        blocks = fitting_blocks(BLOCKS, padded(dim) * keys.itemsize, shared_bytes(self._device))
        if (group, blocks) not in self._launches:
            self._launches[group, blocks] = [self._plan(pieces, group, blocks.rows) for pieces in self._pieces()]
        for launch in self._launches[group, blocks]:
            sums = stats.new_empty(launch.cells, heads, TILE.value)
            scalars = stats.new_empty(launch.cells, heads, 3)
            pool_tiles[len(launch.tiles), kv_heads](
                queries, keys, launch.tiles, launch.sequences, self._pages, self._unit_of_key, sums, scalars,
                *queries.stride()[:2], *keys.stride()[:3],
                page_size, formula.scale, formula.window or NO_WINDOW, float(formula.softcap or 1),
                HEADS=heads, GROUP=group, DIM=dim, CAPPED=bool(formula.softcap), WINDOWED=bool(formula.window),
                BLOCK_M=blocks.rows, BLOCK_N=blocks.keys, BLOCK_D=padded(dim),
                num_stages=blocks.stages, num_warps=blocks.warps,
            )  # fmt: skip
            merge_tiles[(len(launch.rows),)](
                launch.rows, launch.sequences, sums, scalars, weights, mass, stats, len(weights), mass.stride(0),
                HEADS=heads, BLOCK_H=triton.next_power_of_2(heads),
            )  # fmt: skip

    def _pieces(self) -> Iterator[list[tuple[Rows, list[int]]]]:
        """Groups of row ranges that fit the scratch buffer, each with its record for the kernels."""
        room = SCRATCH_BYTES // (self._heads * (TILE.value + 3) * 4)
        pieces: list[tuple[Rows, list[int]]] = []
        cells = page_start = key_start = 0
        for index, rows in enumerate(self._sequences):
            step = max(1, room // _tiles(rows))
            for start in range(0, rows.count, step):
                count = min(step, rows.count - start)
                piece = replace(rows, first=rows.first + start, count=count, position=rows.position + start)
                if pieces and cells + count * _tiles(rows) > room:
                    yield pieces
                    pieces, cells = [], 0
                shape = [piece.first, count, piece.position, len(rows.unit_of_key), rows.units]
                outputs = [self._cell_starts[index] + start * rows.units, self._row_starts[index] + start]
                pieces.append((piece, [*shape, page_start, key_start, cells, *outputs]))
                cells += count * _tiles(rows)
            page_start += len(rows.pages)
            key_start += len(rows.unit_of_key)
        if pieces:
            yield pieces

    def _plan(self, pieces: list[tuple[Rows, list[int]]], group: int, block_rows: int) -> _Launch:
        tiles, row_items = [], []
        for index, (rows, _) in enumerate(pieces):
            keys, unit_starts = rows.keys_by_unit()
            first_keys = np.append(keys, len(rows.unit_of_key))[unit_starts[TILE.value :: TILE.value]]
            bounds = np.concatenate(([0], first_keys, [rows.position + rows.count]))
            block, tile = np.indices((triton.cdiv(rows.count * group, block_rows), _tiles(rows))).reshape(2, -1)
            tiles.append(np.stack((np.full_like(tile, index), block, tile, bounds[tile], bounds[tile + 1]), 1))
            row_items.append(np.stack((np.full(rows.count, index), np.arange(rows.count)), 1))
        arrays = np.array([record for _, record in pieces]), np.concatenate(tiles), np.concatenate(row_items)
        records, tile_work, row_work = (self._upload(array.astype(np.int64)) for array in arrays)
        return _Launch(records, tile_work, row_work, sum(rows.count * _tiles(rows) for rows, _ in pieces))

    def _upload(self, array: np.ndarray) -> Tensor:
        return upload(array, self._device)


def _tiles(rows: Rows) -> int:
    return -(-rows.units // TILE.value)
