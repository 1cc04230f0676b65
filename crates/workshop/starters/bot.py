# en: A bot for Workshop. Baldosa sends a line of JSON on each tick, and reads one back.
# en: Every field is in the manual, in docs/views.md.
# es: Un bot para Taller. Baldosa envía una línea de JSON en cada turno, y lee otra.
# es: Cada campo está en el manual, en docs/views.es.md.

import json
import sys
from typing import Any

Json = dict[str, Any]
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


# en: The first step to the nearest goal. A step toward a rack turns to face it.
# es: El primer paso hacia la meta más cercana. Un paso hacia un estante lo deja de frente.
def step(view: Json, me: Json, goals: list[list[int]]) -> str:
    rows = enumerate(view["map"])
    free = {(r, c) for r, row in rows for c, symbol in enumerate(row) if symbol in ".ABCD?"}
    shut = ("shut", "latched", "crushing", "gone")
    free |= {tuple(hazard["cell"]) for hazard in view["hazards"] if hazard["footing"] not in shut}
    queue = [(tuple(me["cell"]), "")]
    for (row, col), first in queue:
        for way, (down, across) in STEPS.items():
            cell = (row + down, col + across)
            if list(cell) in goals:
                return first or way
            if cell in free:
                free.remove(cell)
                queue.append((cell, first or way))
    return "wait"


# en: Goes to one of these cells, and uses what is there.
# es: Va hasta una de estas casillas, y usa lo que hay en ella.
def reach(view: Json, me: Json, goals: list[list[int]]) -> str:
    (row, col), (down, across) = me["cell"], STEPS[me["facing"]]
    is_there = [row, col] in goals or [row + down, col + across] in goals
    return "use" if is_there else step(view, me, goals)


# en: Turns the piece until it lies as its slot does, and sets it down there.
# es: Gira la pieza hasta que queda como su hueco, y la deja allí.
def lay(view: Json, me: Json, slot: Json) -> str:
    offsets = me["piece"]["offsets"]
    if offsets == slot["piece"]["offsets"]:
        return "use" if me["cell"] == slot["handle"] else step(view, me, [slot["handle"]])
    for _ in range(3):
        offsets = sorted([col, -row] for row, col in offsets)
        if offsets == slot["piece"]["offsets"]:
            return "rotate"
    return "mirror"


# en: Fetches pieces and lays them. To do better: throw, open doors, nail, mind hazards.
# es: Trae piezas y las pone. Para mejorar: lanza, abre puertas, clava, evita peligros.
def choose(view: Json, seat: int) -> tuple[str, str]:
    crew, me = view["crew"], view["crew"][seat]
    slots = [slot for slot in view["slots"] if slot["state"] == "empty"]

    # en: A heavy piece takes two. If two grip one each, the later seat gives way.
    # es: Una pieza pesada pide dos. Si dos agarran una cada uno, cede el último puesto.
    gripping = [mate for mate in crew if mate["hands"] == "gripping"]
    if me["hands"] == "gripping":
        return ("wait" if me is gripping[0] else "use"), ""
    if me["hands"] == "helping":
        (row, col), leader = me["cell"], crew[me["partner"]]["cell"]
        is_near = abs(row - leader[0]) + abs(col - leader[1]) <= 1
        return ("wait" if is_near else step(view, me, [leader])), ""
    if me["hands"] == "empty" and gripping:
        return ("use" if me["use"] == "help" else step(view, me, [gripping[0]["cell"]])), ""

    if me["piece"]:
        kind = me["piece"]["kind"]
        for slot in slots:
            if slot["piece"]["kind"] == kind:
                return lay(view, me, slot), kind
        # en: No slot wants it any more, so it goes back.
        # es: Ya no la pide ningún hueco, así que se devuelve.
        racks = [rack["cell"] for rack in view["racks"] if rack["piece"]["kind"] == kind]
        return reach(view, me, racks), ""

    # en: Fetches a kind that is still missing, and that no mate is bringing.
    # es: Busca un tipo que aún falta, y que no trae ningún compañero.
    wanted = [slot["piece"]["kind"] for slot in slots]
    for mate in crew:
        if mate["piece"] and mate["piece"]["kind"] in wanted:
            wanted.remove(mate["piece"]["kind"])
    sources = [item for item in view["loose"] + view["racks"] if not item.get("mirage")]
    return reach(
        view, me, [item["cell"] for item in sources if item["piece"]["kind"] in wanted]
    ), ""


for line in sys.stdin:
    message = json.loads(line)
    if "end" in message:
        break
    action, note = choose(message["view"], message["seat"])
    # en: Standard output is only for answers. To debug, print to standard error.
    # es: La salida estándar es solo para responder. Para depurar, usa la de errores.
    print(json.dumps({"tick": message["tick"], "action": action, "note": note}), flush=True)
