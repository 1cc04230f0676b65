"""Baselines that learn, on PyTorch. See `docs/baselines.md`."""

try:
    import torch  # noqa: F401
except ImportError as error:
    raise ImportError("the baselines need PyTorch: pip install 'baldosa[baselines]'") from error

from baldosa.baselines._network import load

__all__ = ["load"]
