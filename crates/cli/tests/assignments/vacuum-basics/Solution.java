import java.util.*;

public class Solution {
    static Map<Cell, Integer> visits = new HashMap<>();
    // The dirtiest cell, until the vacuum has entered it.
    static Cell firstTarget = null;

    static int distance(Cell a, Cell b) {
        return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
    }

    static Cell nearest(Collection<Cell> cells, Cell position) {
        Cell best = null;
        for (Cell cell : cells) {
            if (best == null || distance(cell, position) < distance(best, position)) best = cell;
        }
        return best;
    }

    static List<Cell> dirtiestCells(VacuumView view) {
        int highest = Collections.max(view.dirt.values());
        List<Cell> cells = new ArrayList<>();
        for (Cell cell : view.dirt.keySet()) {
            if (view.dirt.get(cell) == highest) cells.add(cell);
        }
        return cells;
    }

    static int cost(Step move, Cell target) {
        return distance(move.cell, target) + visits.getOrDefault(move.cell, 0);
    }

    static String towards(Cell target, List<Step> moves) {
        Step best = moves.get(0);
        for (Step move : moves) {
            if (cost(move, target) < cost(best, target)) best = move;
        }
        return best.action;
    }

    static String choose(VacuumView view) {
        if (view.tick == 0) firstTarget = nearest(dirtiestCells(view), view.position);
        if (view.position.equals(firstTarget)) firstTarget = null;

        if (view.bag == view.bag_size) return "empty";
        List<Step> moves = view.neighbours(view.position);
        if (moves.isEmpty()) return "wait";
        visits.put(view.position, visits.getOrDefault(view.position, 0) + 1);

        if (firstTarget != null) return towards(firstTarget, moves);
        for (Step move : moves) {
            if (view.dirt.containsKey(move.cell)) return move.action;
        }
        return towards(nearest(view.dirt.keySet(), view.position), moves);
    }
}
