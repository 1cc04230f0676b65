package baldosa;

import java.util.*;

public final class VacuumView extends View {
    public Cell vacuum, cat;
    public int dirt_left, bag, moves, par;
    /** Null if it is unlimited. */
    public Integer battery, bag_size;
    public Map<Cell, Integer> dirt = new LinkedHashMap<>();

    @Override
    void complete() {
        position = vacuum;
        for (int row = 0; row < map.size(); row++) {
            for (int col = 0; col < map.get(row).length(); col++) {
                char symbol = map.get(row).charAt(col);
                if (Character.isDigit(symbol)) dirt.put(new Cell(row, col), symbol - '0');
            }
        }
        if (!"4".equals(settings.get("directions"))) directions.addAll(Cell.DIAGONAL);
    }

    @Override
    public boolean is_free(Cell cell) {
        return at(cell) != '#' && at(cell) != '?' && !cell.equals(cat);
    }

    @Override
    List<Step> steps(Cell from) {
        List<Step> steps = super.steps(from);
        steps.removeIf(step -> isSqueeze(from, step.cell));
        return steps;
    }

    private boolean isSqueeze(Cell from, Cell to) {
        return at(new Cell(to.row, from.col)) == '#' && at(new Cell(from.row, to.col)) == '#';
    }

    @Override
    char mark(Cell cell) {
        return cell.equals(cat) ? 'c' : at(cell);
    }
}
