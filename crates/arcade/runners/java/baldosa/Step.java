package baldosa;

/** An action, and the cell that it leads to. */
public final class Step {
    public final String action;
    public final Cell cell;

    Step(String action, Cell cell) {
        this.action = action;
        this.cell = cell;
    }

    @Override
    public String toString() {
        return action + " " + cell;
    }
}
