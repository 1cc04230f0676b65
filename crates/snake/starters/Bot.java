// en: A bot for Snake. Baldosa sends a line of JSON on each tick, and reads one back.
// en: Every field is in the manual, in docs/views.md.
// es: Un bot para Viborita. Baldosa envía una línea de JSON en cada turno, y lee otra.
// es: Cada campo está en el manual, en docs/views.es.md.

import java.util.*;
import java.util.regex.*;

class Bot {
    record Move(String action, String note) {}

    static final List<String> WAYS = List.of("up", "down", "left", "right");

    // en: Goes to the nearest meal. To do better: keep a way out, and time the paint can.
    // es: Va a la comida más cercana. Para mejorar: deja una salida, y aprovecha la pintura.
    static Move choose(Json view) {
        var meals = new HashMap<Cell, String>();
        for (Json item : view.get("items")) meals.put(item.get("cell").cell(), item.get("kind").text());
        var body = new ArrayList<Cell>();
        for (Json part : view.get("snake")) body.add(part.cell());

        // en: Searches outward, remembering the first step of the way to each cell.
        // es: Busca a lo ancho, y recuerda el primer paso del camino a cada casilla.
        var queue = new ArrayList<>(List.of(body.get(0)));
        var firsts = new HashMap<Cell, String>();
        for (int done = 0; done < queue.size(); done++) {
            Cell cell = queue.get(done);
            if (meals.containsKey(cell)) return new Move(firsts.get(cell), meals.get(cell) + " " + cell);
            for (String way : WAYS) {
                Cell next = cell.step(way);
                boolean isFree = view.get("map").symbol(next) == '.' && !body.contains(next);
                if (isFree && firsts.putIfAbsent(next, firsts.getOrDefault(cell, way)) == null) {
                    queue.add(next);
                }
            }
        }

        // en: No meal can be reached, so any free cell will do.
        // es: No llega a ninguna comida, así que vale cualquier casilla libre.
        return new Move(queue.size() > 1 ? firsts.get(queue.get(1)) : "wait", "");
    }

    public static void main(String[] arguments) {
        var input = new Scanner(System.in);
        while (input.hasNextLine()) {
            Json message = Json.parse(input.nextLine());
            if (!message.get("end").isNull()) break;
            Move move = choose(message.get("view"));
            // en: Standard output is only for answers. To debug, print to standard error.
            // es: La salida estándar es solo para responder. Para depurar, usa la de errores.
            System.out.println("{\"tick\":" + message.get("tick").number()
                    + ",\"action\":" + Json.quote(move.action())
                    + ",\"note\":" + Json.quote(move.note()) + "}");
        }
    }
}
