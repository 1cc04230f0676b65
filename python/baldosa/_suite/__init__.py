"""The frozen levels of the benchmark. They are stored, so no generator can alter them."""

import functools
import hashlib
import json
import lzma
from importlib import resources

from baldosa import _native
from baldosa._checks import checked_choice, checked_int
from baldosa._levels import Level

SPLITS = ["train", "test"]
TIERS = range(1, 6)
# The SHA-256 of each tier's file, once it is decompressed. These never change.
DIGESTS = {
    "snake": [
        "565ac240f0919e100eb57be98bbaab945642cd92f66dcfdac4186d1e9582866c",
        "1444221f9f24c000e93d8f2e22ad99ff7d0bacec4ed8167e51603d1934c5bb34",
        "a9a7c4310f6c15602aa740e8d6fdd68a1085cd7e2b9e9d0c4bb859882820386d",
        "567788773f44e33cd37339ac4532980f70785860baea2fa27e56d431b0571d44",
        "2347d58f4bf555480b06407c3d607789049ddfc3a1fb2407d4d2db7fe47b504e",
    ],
    "vacuum": [
        "3b4c0c77f73de74358968491939ad347d96c245126168f8010cd630e40d3cc4f",
        "fdc8894e6c2c63470eccaf92b514d54a4f905465729405992424378650d10bae",
        "096f6f8ff5b6401473b35c5580ee29729f96a993f6bd1eb2388454d67128ad72",
        "0f449821c3dfa4d0802f57364c634fe501960f4678a57107d5902b326bcacf38",
        "95d27a025d3c0e107bf22962eefd223242950b94305099acd7c7544e41a5b96c",
    ],
    "workshop": [
        "ab7d47ca868d1246993b742cf61cf26b9cbf9bcb76d70f8947e496f431c8d55f",
        "4c33692961aa03ca2866470d8689f3bc5f74c6f2c3762519dcfbc42a8bbecdb3",
        "380f3fd69b1fefc0c6ba29545c94e91016cb6ce40d8285c748f7487c86324648",
        "6acb3eccf7458ac0ef618b731bc1497da9732a9148795407d1b28ae64598af52",
        "80e92c6e79831fb176678ee10cd073652c06f9195061e9412e1bdb321263b70a",
    ],
}


def suite(game: str, tier: int, split: str) -> list[Level]:
    """The levels of a tier, from 1 to 5, for `level=`. `split` is "train" or "test".

    No two levels of a game share a layout. In Workshop, each split goes from easier to harder.
    """
    game = checked_choice("the suite's game", _native.game_named(game), list(DIGESTS))
    tier, split = checked_int("tier", tier, 1, len(TIERS)), checked_choice("split", split, SPLITS)
    texts = _read(game, tier)[split]
    return [Level(f"{game}-{tier}-{split}-{index}", text) for index, text in enumerate(texts)]


@functools.cache
def _read(game: str, tier: int) -> dict[str, list[str]]:
    file = resources.files(__name__) / f"{game}-{tier}.json.xz"
    data = lzma.decompress(file.read_bytes())
    if hashlib.sha256(data).hexdigest() != DIGESTS[game][tier - 1]:
        raise RuntimeError(f"{file} is not the file that was released; install baldosa again")
    splits: dict[str, list[str]] = json.loads(data)
    return splits
