package baldosa;

/** An action of a search, the state that it leads to, and what it costs. */
public final class Successor<S> {
    public final String action;
    public final S state;
    public final int cost;

    Successor(String action, S state, int cost) {
        this.action = action;
        this.state = state;
        this.cost = cost;
    }

    @Override
    public String toString() {
        return action + " " + state + " " + cost;
    }
}
