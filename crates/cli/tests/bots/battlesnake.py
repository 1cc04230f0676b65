"""A strict Battlesnake bot (API version 1), written from the API's documentation alone.

`python3 battlesnake.py LOG_FILE` prints its port and serves until standard input closes.
Each request adds a JSON line to LOG_FILE, whose "faults" list what the engine got wrong.
"""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

INFO = {"apiversion": "1", "color": "#2a9d8f", "head": "smile", "tail": "bolt"}
STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}

# The shape of a request: a dict is an object with these fields, and [X] is a list of X.
POINT = {"x": int, "y": int}
SNAKE = dict.fromkeys(["id", "name", "latency", "shout", "squad"], str)
SNAKE |= {"health": int, "length": int, "head": POINT, "body": [POINT]}
SNAKE |= {"customizations": {"color": str, "head": str, "tail": str}}
SQUAD = ["allowBodyCollisions", "sharedElimination", "sharedHealth", "sharedLength"]
SETTINGS = dict.fromkeys(["foodSpawnChance", "minimumFood", "hazardDamagePerTurn"], int)
SETTINGS |= {"hazardMap": str, "hazardMapAuthor": str, "royale": {"shrinkEveryNTurns": int}}
SETTINGS |= {"squad": dict.fromkeys(SQUAD, bool)}
RULESET = {"name": str, "version": str, "settings": SETTINGS}
GAME = {"id": str, "ruleset": RULESET, "map": str, "timeout": int, "source": str}
BOARD = {"height": int, "width": int, "food": [POINT], "hazards": [POINT], "snakes": [SNAKE]}
REQUEST = {"game": GAME, "turn": int, "board": BOARD, "you": SNAKE}

lock = threading.Lock()  # Guards the log file and the two tables below.
seats = {}  # (game id, snake id) -> what we expect of that snake's next request
played = {}  # game id -> how many turns we have seen, through any of our snakes


def shape_faults(value, shape, where):
    kind = shape if isinstance(shape, type) else type(shape)
    if type(value) is not kind:  # Not isinstance, which would take true for an integer.
        yield f"{where} is not of type {kind.__name__}"
    elif kind is list:
        for index, item in enumerate(value):
            yield from shape_faults(item, shape[0], f"{where}[{index}]")
    elif kind is dict:
        for name in shape:
            if name in value:
                yield from shape_faults(value[name], shape[name], f"{where}.{name}")
            else:
                yield f"{where}.{name} is missing"


def on_board(cell, board):
    return 0 <= cell["x"] < board["width"] and 0 <= cell["y"] < board["height"]


def step(cell, move):
    return {"x": cell["x"] + STEPS[move][0], "y": cell["y"] + STEPS[move][1]}


def snake_faults(board, you):
    for snake in board["snakes"] + ([] if you in board["snakes"] else [you]):
        checks = {
            "head is not body[0]": snake["body"][:1] == [snake["head"]],
            "length is not the body's": snake["length"] == len(snake["body"]),
            "latency is not digits": snake["latency"].isascii() and snake["latency"].isdigit(),
            "health is not from 0 to 100": 0 <= snake["health"] <= 100,
        }
        yield from (f"snake {snake['id']}: {fault}" for fault, ok in checks.items() if not ok)
    for snake in board["snakes"]:
        if not all(on_board(cell, board) for cell in snake["body"]):
            yield f"snake {snake['id']}: alive but off the board"
        if snake["id"] == you["id"] and snake != you:
            yield "you differs from its entry in board.snakes"


def history_faults(path, request, move):
    """Compare a request with the earlier ones, and note what the next one must say."""
    game, turn, you = request["game"], request["turn"], request["you"]
    key = (game["id"], you["id"])
    alive = any(snake["id"] == you["id"] for snake in request["board"]["snakes"])
    if (path == "/start") == (key in seats):
        yield "/start is not the first request" if key in seats else f"{path} before /start"
    seat = seats.setdefault(key, {"turn": 0, "head": None, "ended": False})
    if seat["ended"]:
        yield f"{path} after /end"
    if path != "/end" and not alive:
        yield f"{path} for a snake that is not in board.snakes"
    due = 0 if path == "/start" else seat["turn"]
    if path == "/end":
        due = played.get(game["id"], 0)
    # A dead snake cannot know how long the others played on, so its /end may be later.
    if turn < due or (turn > due and (alive or path != "/end")):
        yield f"{path} has turn {turn}, expected {due}"
    # After a late answer the engine picks the move, and gives the timeout as the latency.
    late = you["latency"] == str(game["timeout"])
    if alive and not late and seat["head"] not in (None, you["head"]):
        yield f"head is at {you['head']}, expected {seat['head']}"
    if path == "/move":
        seat.update(turn=turn + 1, head=step(you["head"], move))
        played[game["id"]] = max(played.get(game["id"], 0), turn + 1)
    seat["ended"] |= path == "/end"


def choose(request):
    """Prefer a safe step, then one nearer to food. Ties go to the first in STEPS."""
    board, you = request["board"], request["you"]
    damage = request["game"]["ruleset"]["settings"]["hazardDamagePerTurn"]

    def cost(move):
        cell = step(you["head"], move)
        blocked = not on_board(cell, board) or any(cell in s["body"] for s in board["snakes"])
        harm = damage * board["hazards"].count(cell)
        deadly = harm > 0 and harm + 1 >= you["health"]  # Each turn also costs 1 health.
        distances = [abs(f["x"] - cell["x"]) + abs(f["y"] - cell["y"]) for f in board["food"]]
        return blocked or deadly, min(distances, default=0), harm

    return min(STEPS, key=cost)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        if self.path == "/":
            self.answer("200 OK", INFO, None, [])
        else:
            self.answer("404 Not Found", {}, None, ["unknown path"])

    def do_POST(self):
        try:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))))
            faults = list(shape_faults(body, REQUEST, "request"))
        except ValueError:
            body, faults = None, ["the body is not JSON with a Content-Length"]
        if self.headers.get_content_type() != "application/json":
            faults.append("Content-Type is not application/json")
        if self.path not in ("/start", "/move", "/end"):
            self.answer("404 Not Found", {}, body, [*faults, "unknown path"])
        elif faults:  # A bot in a typed language could not even read this request.
            self.answer("400 Bad Request", {}, body, faults)
        else:
            move = choose(body)
            faults += snake_faults(body["board"], body["you"])
            with lock:
                faults += history_faults(self.path, body, move)
            reply = {"move": move, "shout": f"turn {body['turn']}"} if self.path == "/move" else {}
            self.answer("200 OK", reply, body, faults)

    def answer(self, status, reply, body, faults):
        """Log the request first, then send the headers and the reply in a single write."""
        with lock, open(sys.argv[1], "a", encoding="utf-8") as log:
            log.write(json.dumps({"path": self.path, "body": body, "faults": faults}) + "\n")
        text = json.dumps(reply)  # Always ASCII, so its length is also its size in bytes.
        headers = f"Content-Type: application/json\r\nContent-Length: {len(text)}"
        self.wfile.write(f"HTTP/1.1 {status}\r\n{headers}\r\n\r\n{text}".encode())


class Server(ThreadingHTTPServer):
    request_queue_size = 128  # Many snakes may connect at the same moment.


if __name__ == "__main__":
    server = Server(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(server.server_address[1], flush=True)
    sys.stdin.buffer.read()
