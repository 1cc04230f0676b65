// en: A bot for Snake Versus. Baldosa sends a line of JSON on each turn, and reads one back.
// en: Every field is in the manual, in docs/views.md.
// es: Un bot para Viboritas. Baldosa envía una línea de JSON en cada turno, y lee otra.
// es: Cada campo está en el manual, en docs/views.es.md.

import java.util.*;
import java.util.regex.*;

class Bot {
    // en: Steps toward the nearest food. To do better: keep room to turn, and avoid longer heads.
    // es: Se acerca a la comida más cercana. Para mejorar: guarda sitio, y evita cabezas más largas.
    static String choose(Json view) {
        var bodies = new ArrayList<Cell>();
        for (Json part : view.get("snake")) bodies.add(part.cell());
        for (Json rival : view.get("rivals")) {
            for (Json part : rival.get("snake")) bodies.add(part.cell());
        }
        String best = "wait";
        int shortest = 100;
        for (String way : List.of("up", "down", "left", "right")) {
            Cell next = bodies.get(0).step(way);
            if (view.get("map").symbol(next) != '.' || bodies.contains(next)) continue;
            int distance = 99;
            for (Json food : view.get("food")) {
                Cell cell = food.cell();
                distance = Math.min(distance, Math.abs(cell.row() - next.row()) + Math.abs(cell.col() - next.col()));
            }
            if (distance < shortest) {
                best = way;
                shortest = distance;
            }
        }
        return best;
    }

    public static void main(String[] arguments) {
        var input = new Scanner(System.in);
        while (input.hasNextLine()) {
            Json message = Json.parse(input.nextLine());
            if (!message.get("end").isNull()) break;
            // en: Standard output is only for answers. To debug, print to standard error.
            // es: La salida estándar es solo para responder. Para depurar, usa la de errores.
            System.out.println("{\"tick\":" + message.get("tick").number()
                    + ",\"action\":" + Json.quote(choose(message.get("view"))) + "}");
        }
    }
}
