package baldosa;

import java.util.List;

/** A place on the map. Equal cells are the same key in a set or a map. */
public final class Cell {
    static final List<String> STRAIGHT = List.of("up", "down", "left", "right");
    static final List<String> DIAGONAL = List.of("up-left", "up-right", "down-left", "down-right");

    public final int row, col;

    public Cell(int row, int col) {
        this.row = row;
        this.col = col;
    }

    public Cell step(String direction) {
        if (!STRAIGHT.contains(direction) && !DIAGONAL.contains(direction)) {
            throw new IllegalArgumentException("step(\"" + direction + "\")");
        }
        int down = direction.startsWith("up") ? -1 : direction.startsWith("down") ? 1 : 0;
        int across = direction.endsWith("left") ? -1 : direction.endsWith("right") ? 1 : 0;
        return new Cell(row + down, col + across);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cell cell && cell.row == row && cell.col == col;
    }

    @Override
    public int hashCode() {
        return row * 1021 + col;
    }

    @Override
    public String toString() {
        return "(" + row + ", " + col + ")";
    }
}
