// en: A bot for Workshop. Baldosa sends a line of JSON on each tick, and reads one back.
// en: Every field is in the manual, in docs/views.md.
// es: Un bot para Taller. Baldosa envía una línea de JSON en cada turno, y lee otra.
// es: Cada campo está en el manual, en docs/views.es.md.

import java.util.*;
import java.util.regex.*;

class Bot {
    record Move(String action, String note) {}

    static final List<String> WAYS = List.of("up", "down", "left", "right");

    static String kind(Json holder) {
        return holder.get("piece").get("kind").text();
    }

    // en: The first step to the nearest goal. A step toward a rack turns to face it.
    // es: El primer paso hacia la meta más cercana. Un paso hacia un estante lo deja de frente.
    static String step(Json view, Json me, List<Cell> goals) {
        var safe = new HashSet<Cell>();
        for (Json own : view.get("hazards")) {
            if (!own.get("footing").text().matches("shut|latched|crushing|gone")) safe.add(own.get("cell").cell());
        }
        var queue = new ArrayList<>(List.of(me.get("cell").cell()));
        var firsts = new HashMap<Cell, String>();
        for (int done = 0; done < queue.size(); done++) {
            for (String way : WAYS) {
                Cell next = queue.get(done).step(way);
                String first = done == 0 ? way : firsts.get(queue.get(done));
                if (goals.contains(next)) return first;
                boolean isFloor = ".ABCD?".indexOf(view.get("map").symbol(next)) >= 0 || safe.contains(next);
                if (isFloor && firsts.putIfAbsent(next, first) == null) queue.add(next);
            }
        }
        return "wait";
    }

    // en: Goes to one of these cells, and uses what is there.
    // es: Va hasta una de estas casillas, y usa lo que hay en ella.
    static String reach(Json view, Json me, List<Json> sources) {
        List<Cell> goals = sources.stream().map(own -> own.get("cell").cell()).toList();
        Cell cell = me.get("cell").cell();
        boolean isThere = goals.contains(cell) || goals.contains(cell.step(me.get("facing").text()));
        return isThere ? "use" : step(view, me, goals);
    }

    // en: Turns the piece until it lies as its slot does, and sets it down there.
    // es: Gira la pieza hasta que queda como su hueco, y la deja allí.
    static String lay(Json view, Json me, Json slot) {
        List<Cell> wanted = slot.get("piece").get("offsets").list().stream().map(Json::cell).toList();
        List<Cell> offsets = me.get("piece").get("offsets").list().stream().map(Json::cell).toList();
        Cell handle = slot.get("handle").cell();
        if (wanted.containsAll(offsets)) {
            return me.get("cell").cell().equals(handle) ? "use" : step(view, me, List.of(handle));
        }
        for (int turns = 0; turns < 3; turns++) {
            offsets = offsets.stream().map(own -> new Cell(own.col(), -own.row())).toList();
            if (wanted.containsAll(offsets)) return "rotate";
        }
        return "mirror";
    }

    // en: Fetches pieces and lays them. To do better: throw, open doors, nail, mind hazards.
    // es: Trae piezas y las pone. Para mejorar: lanza, abre puertas, clava, evita peligros.
    static Move choose(Json view, int seat) {
        List<Json> crew = view.get("crew").list();
        Json me = crew.get(seat);
        String hands = me.get("hands").text();
        var slots = view.get("slots").list().stream().filter(own -> own.get("state").text().equals("empty")).toList();

        // en: A heavy piece takes two. If two grip one each, the later seat gives way.
        // es: Una pieza pesada pide dos. Si dos agarran una cada uno, cede el último puesto.
        var gripping = crew.stream().filter(own -> own.get("hands").text().equals("gripping")).toList();
        if (hands.equals("gripping")) return new Move(me == gripping.get(0) ? "wait" : "use", "");
        if (hands.equals("helping")) {
            Cell cell = me.get("cell").cell();
            Cell leader = crew.get(me.get("partner").number()).get("cell").cell();
            boolean isNear = Math.abs(cell.row() - leader.row()) + Math.abs(cell.col() - leader.col()) <= 1;
            return new Move(isNear ? "wait" : step(view, me, List.of(leader)), "");
        }
        if (hands.equals("empty") && !gripping.isEmpty()) {
            if (me.get("use").text().equals("help")) return new Move("use", "");
            return new Move(step(view, me, List.of(gripping.get(0).get("cell").cell())), "");
        }

        var sources = new ArrayList<>(view.get("racks").list());
        if (!me.get("piece").isNull()) {
            for (Json slot : slots) {
                if (kind(slot).equals(kind(me))) return new Move(lay(view, me, slot), kind(me));
            }
            // en: No slot wants it any more, so it goes back.
            // es: Ya no la pide ningún hueco, así que se devuelve.
            sources.removeIf(own -> !kind(own).equals(kind(me)));
            return new Move(reach(view, me, sources), "");
        }

        // en: Fetches a kind that is still missing, and that no mate is bringing.
        // es: Busca un tipo que aún falta, y que no trae ningún compañero.
        var wanted = new ArrayList<>(slots.stream().map(Bot::kind).toList());
        for (Json mate : crew) wanted.remove(kind(mate));
        sources.addAll(view.get("loose").list());
        sources.removeIf(own -> own.get("mirage").isTrue() || !wanted.contains(kind(own)));
        return new Move(reach(view, me, sources), "");
    }

    public static void main(String[] arguments) {
        var input = new Scanner(System.in);
        while (input.hasNextLine()) {
            Json message = Json.parse(input.nextLine());
            if (!message.get("end").isNull()) break;
            Move move = choose(message.get("view"), message.get("seat").number());
            // en: Standard output is only for answers. To debug, print to standard error.
            // es: La salida estándar es solo para responder. Para depurar, usa la de errores.
            System.out.println("{\"tick\":" + message.get("tick").number()
                    + ",\"action\":" + Json.quote(move.action())
                    + ",\"note\":" + Json.quote(move.note()) + "}");
        }
    }
}
