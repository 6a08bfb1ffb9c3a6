"""Compiles the kernels for an H100, an L4 and a T4, with no GPU, and checks that they fit each one's shared memory."""

import triton
from triton.backends.compiler import GPUTarget

from clintrace_batch.models.cuda import disentangled_attention as deberta
from clintrace_batch.models.cuda import ragged_attention
from kernels.attention_tap import triton_launch
from kernels.attention_tap.device import fitting_blocks
from kernels.attention_tap.triton_kernels import merge_tiles, pool_tiles

SHARED_BYTES = {90: 227 << 10, 89: 99 << 10, 75: 64 << 10}


def build(kernel, generation, types, options, **constants):
    types |= dict.fromkeys(("sums", "scalars", "weights", "mass", "stats"), "*fp32")
    types |= {"sequences": "*i64", "scale": "fp32", "softcap": "fp32"} | dict.fromkeys(constants, "constexpr")
    signature = {name: types.get(name, "i32") for name in kernel.arg_names}
    # As at run time, where aligned tensors let the compiler stage its loads in shared memory.
    aligned = [at for at, name in enumerate(signature) if signature[name][0] == "*" or name.endswith("stride")]
    source = triton.compiler.ASTSource(
        kernel, signature, constants, {(at,): [["tt.divisibility", 16]] for at in aligned}
    )
    compiled = triton.compile(source, target=GPUTarget("cuda", generation, 32), options=options)
    assert compiled.asm["cubin"] and compiled.metadata.shared <= SHARED_BYTES[generation]
    print(next(line for line in compiled.asm["ptx"].splitlines() if ".target" in line), compiled.metadata.shared)
    return compiled.asm["ptx"]


if __name__ == "__main__":
    for generation, dtype, dim in ((90, "bf16", 128), (89, "fp32", 256), (75, "fp16", 64)):
        types = dict.fromkeys(("queries", "keys", "values", "output"), f"*{dtype}")
        types |= dict.fromkeys(("pages", "unit_of_key", "slots"), "*i32")
        for kernel, best, work in (
            (pool_tiles, triton_launch.BLOCKS, "*i64"),
            (ragged_attention.attend_blocks, ragged_attention.BLOCKS, "*i32"),
        ):
            blocks = fitting_blocks(best, dim * int(dtype[2:]) // 8, SHARED_BYTES[generation])
            shape = {
                "HEADS": 32,
                "GROUP": 4,
                "DIM": dim,
                "BLOCK_M": blocks.rows,
                "BLOCK_N": blocks.keys,
                "BLOCK_D": dim,
            }
            options = {"num_stages": blocks.stages, "num_warps": blocks.warps}
            ptx = build(kernel, generation, types | {"work": work}, options, CAPPED=dim == 256, WINDOWED=False, **shape)
            assert generation != 90 or "mma" in ptx
    types = dict.fromkeys(("queries", "keys", "values", "output", "position_keys", "position_queries"), "*fp16")
    shape = {"HEADS": 16, "DIM": 64, "DISTANCES": 1023, "BLOCK": deberta.BLOCK, "BLOCK_D": 64}
    options = {"num_stages": deberta.STAGES, "num_warps": deberta.WARPS}
    for generation in (89, 75):
        build(deberta.attend_by_distance, generation, types | {"lengths": "*i64"}, options, **shape)
    build(merge_tiles, 90, {"work": "*i64"}, {}, HEADS=32, BLOCK_H=32)
