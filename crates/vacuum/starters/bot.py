# en: A bot for the vacuum. Baldosa sends a line of JSON on each tick, and reads one back.
# en: Every field is in the manual, in docs/views.md.
# es: Un bot para Aspiradora. Baldosa envía una línea de JSON en cada turno, y lee otra.
# es: Cada campo está en el manual, en docs/views.es.md.

import json
import sys
from typing import Any

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
STEPS |= {"up-left": (-1, -1), "up-right": (-1, 1), "down-left": (1, -1), "down-right": (1, 1)}

# en: What has been seen of each cell, in case the vacuum's sight is short.
# es: Lo que se ha visto de cada casilla, por si la aspiradora ve poco.
known: dict[tuple[int, int], str] = {}


# en: Goes to the nearest dirt. To do better: plan the order of the whole round.
# es: Va a la suciedad más cercana. Para mejorar: planea el orden de toda la ronda.
def choose(view: dict[str, Any]) -> tuple[str, str]:
    for row, symbols in enumerate(view["map"]):
        for col, symbol in enumerate(symbols):
            if symbol != "?" or (row, col) not in known:
                known[row, col] = symbol
    if view["bag"] == view["bag_size"]:
        return "empty", ""
    floor = {cell for cell, symbol in known.items() if symbol != "#"}
    free = floor - {tuple(view["cat"] or ())}

    # en: Searches outward, remembering the first step of the way to each cell.
    # es: Busca a lo ancho, y recuerda el primer paso del camino a cada casilla.
    queue = [(tuple(view["vacuum"]), "")]
    for (row, col), first in queue:
        if first and known[row, col] != ".":
            return first, f"{row},{col}"
        for way, (down, across) in STEPS.items():
            cell = (row + down, col + across)
            # en: It cannot squeeze diagonally between two pieces of furniture.
            # es: No puede colarse en diagonal entre dos muebles.
            if cell in free and ((row + down, col) in floor or (row, col + across) in floor):
                free.remove(cell)
                queue.append((cell, first or way))

    # en: The cat is in the way, or has been at work out of sight: look again.
    # es: El gato estorba, o ha ensuciado donde no se veía: hay que volver a mirar.
    known.clear()
    return "wait", ""


for line in sys.stdin:
    message = json.loads(line)
    if "end" in message:
        break
    action, note = choose(message["view"])
    # en: Standard output is only for answers. To debug, print to standard error.
    # es: La salida estándar es solo para responder. Para depurar, usa la de errores.
    print(json.dumps({"tick": message["tick"], "action": action, "note": note}), flush=True)
