package baldosa;

import java.util.*;

public final class VersusView extends View {
    public static final class Rival {
        public int seat, health;
        public List<Cell> snake;
        public String heading;
    }

    public List<Cell> snake, food, hazards;
    public List<Rival> rivals;
    public String heading;
    public int health, hazard_damage, round, turn;
    private final Map<Cell, Character> bodies = new HashMap<>();

    @Override
    void complete() {
        position = snake.get(0);
        for (Cell cell : snake) bodies.put(cell, 'o');
        for (Rival rival : rivals) {
            for (Cell cell : rival.snake) bodies.put(cell, cell.equals(rival.snake.get(0)) ? '&' : 'x');
        }
    }

    @Override
    public boolean is_free(Cell cell) {
        return super.is_free(cell) && !bodies.containsKey(cell);
    }

    @Override
    char mark(Cell cell) {
        return bodies.getOrDefault(cell, food.contains(cell) ? '*' : at(cell));
    }
}
