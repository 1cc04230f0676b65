package baldosa;

/** An action of a search, the state that it leads to, and what it costs. */
public final class Successor {
    public final String action;
    public final Cell state;
    public final int cost;

    Successor(String action, Cell state, int cost) {
        this.action = action;
        this.state = state;
        this.cost = cost;
    }

    @Override
    public String toString() {
        return action + " " + state + " " + cost;
    }
}
