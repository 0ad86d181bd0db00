"""The number type that workers compute in. Without instructions for it, bfloat16 is many times slower than float32."""

import torch

HAS_BFLOAT16 = any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))
PRECISION = torch.bfloat16 if HAS_BFLOAT16 else torch.float32
