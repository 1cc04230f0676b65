# en: A bot for Snake Versus. Baldosa sends a line of JSON on each turn, and reads one back.
# en: Every field is in the manual, in docs/views.md.
# es: Un bot para Viboritas. Baldosa envía una línea de JSON en cada turno, y lee otra.
# es: Cada campo está en el manual, en docs/views.es.md.

import json
import sys
from typing import Any

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


# en: Steps toward the nearest food. To do better: keep room to turn, and avoid longer heads.
# es: Se acerca a la comida más cercana. Para mejorar: guarda sitio, y evita cabezas más largas.
def choose(view: dict[str, Any]) -> str:
    bodies = view["snake"] + [cell for rival in view["rivals"] for cell in rival["snake"]]
    distances = {}
    for way, (down, across) in STEPS.items():
        row, col = view["snake"][0][0] + down, view["snake"][0][1] + across
        is_inside = 0 <= row < len(view["map"]) and 0 <= col < len(view["map"][0])
        if is_inside and view["map"][row][col] == "." and [row, col] not in bodies:
            distances[way] = min((abs(r - row) + abs(c - col) for r, c in view["food"]), default=0)
    return min(distances, key=lambda way: distances[way], default="wait")


for line in sys.stdin:
    message = json.loads(line)
    if "end" in message:
        break
    # en: Standard output is only for answers. To debug, print to standard error.
    # es: La salida estándar es solo para responder. Para depurar, usa la de errores.
    print(json.dumps({"tick": message["tick"], "action": choose(message["view"])}), flush=True)
