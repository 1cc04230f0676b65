package baldosa;

import java.util.*;

/** The way from the bot's cell to any of some goals, as a problem for a search. */
public final class Problem {
    public final Cell start;
    private final View view;
    private final Set<Cell> goals;

    Problem(View view, Collection<Cell> goals) {
        this.start = view.position;
        this.view = view;
        this.goals = new HashSet<>(goals);
    }

    public boolean is_goal(Cell state) {
        return goals.contains(state);
    }

    public List<Successor> successors(Cell state) {
        var successors = new ArrayList<Successor>();
        for (Step step : view.steps(state)) {
            // A step toward a rack turns a builder to face it.
            if (view.is_free(step.cell) || view instanceof WorkshopView && is_goal(step.cell)) {
                successors.add(new Successor(step.action, step.cell, 1));
            }
        }
        return successors;
    }
}
