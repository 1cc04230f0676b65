package baldosa;

import java.util.*;

public final class SnakeView extends View {
    public static final class Item {
        public Cell cell;
        public String kind;
        public int points, growth;
    }

    public List<Cell> snake;
    public String heading;
    public int growth;
    public List<Item> items;
    public Map<String, Integer> effects;
    private Set<Cell> body;

    @Override
    void complete() {
        position = snake.get(0);
        body = new HashSet<>(snake);
    }

    @Override
    public boolean is_free(Cell cell) {
        return super.is_free(cell) && !body.contains(cell);
    }

    @Override
    char mark(Cell cell) {
        if (body.contains(cell)) return 'o';
        return items.stream().anyMatch(item -> item.cell.equals(cell)) ? '*' : at(cell);
    }
}
