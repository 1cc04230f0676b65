package baldosa;

import java.util.*;

/** What a bot's `choose` is given. `docs/bot-library.md` describes it. */
public class View {
    public int tick, seat, score;
    public List<String> map, actions;
    public Map<String, String> settings;
    public Cell position;
    public List<String> directions = new ArrayList<>(Cell.STRAIGHT);
    /** It gives the same numbers whenever the game has the same seed. */
    public Random random;

    /** Works out the fields that the protocol does not have. */
    void complete() {}

    public char at(Cell cell) {
        String row = cell.row >= 0 && cell.row < map.size() ? map.get(cell.row) : "";
        return cell.col >= 0 && cell.col < row.length() ? row.charAt(cell.col) : '#';
    }

    public boolean is_free(Cell cell) {
        return at(cell) == '.';
    }

    public List<Step> neighbours(Cell cell) {
        List<Step> steps = steps(cell);
        steps.removeIf(step -> !is_free(step.cell));
        return steps;
    }

    /** The way from the bot's cell to any of some goals, as a problem for a search. */
    public Problem<Cell> problem(Collection<Cell> goals) {
        var ends = new HashSet<>(goals);
        return new Problem<>(position, ends::contains, state -> {
            var successors = new ArrayList<Successor<Cell>>();
            for (Step step : steps(state)) {
                // A step toward a rack turns a builder to face it.
                if (is_free(step.cell) || this instanceof WorkshopView && ends.contains(step.cell)) {
                    successors.add(new Successor<>(step.action, step.cell, 1));
                }
            }
            return successors;
        });
    }

    /** Every step that can be tried from a cell, whatever is at its end. */
    List<Step> steps(Cell cell) {
        var steps = new ArrayList<Step>();
        for (String action : directions) steps.add(new Step(action, cell.step(action)));
        return steps;
    }

    char mark(Cell cell) {
        return at(cell);
    }

    @Override
    public String toString() {
        var text = new StringBuilder();
        for (int row = 0; row < map.size(); row++) {
            if (row > 0) text.append('\n');
            for (int col = 0; col < map.get(row).length(); col++) {
                Cell cell = new Cell(row, col);
                text.append(cell.equals(position) ? '@' : mark(cell));
            }
        }
        return text.toString();
    }
}
