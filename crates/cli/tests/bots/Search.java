// Plays every game through the library, and prints what it sees.
package homework;

import java.util.*;

public class Search {
    static Collection<Cell> goals(View view) {
        if (view instanceof VacuumView room) {
            return room.dirt.keySet().stream().filter(cell -> !cell.equals(view.position)).toList();
        }
        if (view instanceof SnakeView garden) return garden.items.stream().map(item -> item.cell).toList();
        var yard = (WorkshopView) view;
        return List.of(yard.builder.piece != null ? yard.slots.get(0).handle : yard.racks.get(0).cell);
    }

    String choose(View view) {
        int steps = view.neighbours(view.position).size();
        System.out.println(view.tick + " " + view.position + " " + view.at(view.position.step("up")) + " " + steps + " ñ");
        System.out.println(view);
        Problem<Cell> problem = view.problem(goals(view));
        var queue = new ArrayDeque<>(List.of(problem.start));
        var firsts = new HashMap<>(Map.of(problem.start, "wait"));
        while (!queue.isEmpty()) {
            Cell state = queue.remove();
            if (problem.is_goal(state)) {
                return view instanceof WorkshopView yard && yard.builder.use != null ? "use" : firsts.get(state);
            }
            for (Successor<Cell> move : problem.successors(state)) {
                String first = state.equals(problem.start) ? move.action : firsts.get(state);
                if (firsts.putIfAbsent(move.state, first) == null) queue.add(move.state);
            }
        }
        return "wait";
    }
}
