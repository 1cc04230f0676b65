// en: A bot for the vacuum. Baldosa sends a line of JSON on each tick, and reads one back.
// en: Every field is in the manual, in docs/views.md.
// es: Un bot para Aspiradora. Baldosa envía una línea de JSON en cada turno, y lee otra.
// es: Cada campo está en el manual, en docs/views.es.md.

import java.util.*;
import java.util.regex.*;

class Bot {
    record Move(String action, String note) {}

    static final List<String> WAYS =
            List.of("up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right");

    // en: What has been seen of each cell, in case the vacuum's sight is short.
    // es: Lo que se ha visto de cada casilla, por si la aspiradora ve poco.
    static final Map<Cell, Character> known = new HashMap<>();

    static boolean isFloor(Cell cell) {
        return known.getOrDefault(cell, '#') != '#';
    }

    // en: Goes to the nearest dirt. To do better: plan the order of the whole round.
    // es: Va a la suciedad más cercana. Para mejorar: planea el orden de toda la ronda.
    static Move choose(Json view) {
        List<Json> map = view.get("map").list();
        for (int row = 0; row < map.size(); row++) {
            String symbols = map.get(row).text();
            for (int col = 0; col < symbols.length(); col++) {
                known.merge(new Cell(row, col), symbols.charAt(col), (old, now) -> now == '?' ? old : now);
            }
        }
        if (view.get("bag").equals(view.get("bag_size"))) return new Move("empty", "");
        Cell cat = view.get("cat").isNull() ? null : view.get("cat").cell();

        // en: Searches outward, remembering the first step of the way to each cell.
        // es: Busca a lo ancho, y recuerda el primer paso del camino a cada casilla.
        var queue = new ArrayList<>(List.of(view.get("vacuum").cell()));
        var firsts = new HashMap<Cell, String>();
        for (int done = 0; done < queue.size(); done++) {
            Cell cell = queue.get(done);
            if (done > 0 && known.get(cell) != '.') return new Move(firsts.get(cell), cell.toString());
            for (String way : WAYS) {
                Cell next = cell.step(way);
                // en: It cannot squeeze diagonally between two pieces of furniture.
                // es: No puede colarse en diagonal entre dos muebles.
                boolean fits = isFloor(new Cell(next.row(), cell.col())) || isFloor(new Cell(cell.row(), next.col()));
                if (!isFloor(next) || !fits || next.equals(cat) || firsts.containsKey(next)) continue;
                firsts.put(next, done == 0 ? way : firsts.get(cell));
                queue.add(next);
            }
        }

        // en: The cat is in the way, or has been at work out of sight: look again.
        // es: El gato estorba, o ha ensuciado donde no se veía: hay que volver a mirar.
        known.clear();
        return new Move("wait", "");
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
