# en: A bot for Snake. Baldosa sends a line of JSON on each tick, and reads one back.
# en: Every field is in the manual, in docs/views.md.
# es: Un bot para Viborita. Baldosa envía una línea de JSON en cada turno, y lee otra.
# es: Cada campo está en el manual, en docs/views.es.md.

import json
import sys
from typing import Any

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


# en: Goes to the nearest meal. To do better: keep a way out, and time the paint can.
# es: Va a la comida más cercana. Para mejorar: deja una salida, y aprovecha la pintura.
def choose(view: dict[str, Any]) -> tuple[str, str]:
    body = [(row, col) for row, col in view["snake"]]
    meals = {tuple(item["cell"]): item["kind"] for item in view["items"]}
    floor = {
        (r, c) for r, row in enumerate(view["map"]) for c, char in enumerate(row) if char == "."
    }
    free = floor - set(body)

    # en: Searches outward, remembering the first step of the way to each cell.
    # es: Busca a lo ancho, y recuerda el primer paso del camino a cada casilla.
    queue = [(body[0], "")]
    for (row, col), first in queue:
        if (row, col) in meals:
            return first, f"{meals[row, col]} {row},{col}"
        for way, (down, across) in STEPS.items():
            cell = (row + down, col + across)
            if cell in free:
                free.remove(cell)
                queue.append((cell, first or way))

    # en: No meal can be reached, so any free cell will do.
    # es: No llega a ninguna comida, así que vale cualquier casilla libre.
    return (queue[1][1] if len(queue) > 1 else "wait"), ""


for line in sys.stdin:
    message = json.loads(line)
    if "end" in message:
        break
    action, note = choose(message["view"])
    # en: Standard output is only for answers. To debug, print to standard error.
    # es: La salida estándar es solo para responder. Para depurar, usa la de errores.
    print(json.dumps({"tick": message["tick"], "action": action, "note": note}), flush=True)
