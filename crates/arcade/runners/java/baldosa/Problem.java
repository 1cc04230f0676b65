package baldosa;

import java.util.*;
import java.util.function.*;

/** A problem for a search. Its states are cells of a view, or states that the grader gives. */
public final class Problem<S> {
    public final S start;
    private final Predicate<S> isGoal;
    private final Function<S, List<Successor<S>>> successors;

    Problem(S start, Predicate<S> isGoal, Function<S, List<Successor<S>>> successors) {
        this.start = start;
        this.isGoal = isGoal;
        this.successors = successors;
    }

    public boolean is_goal(S state) {
        return isGoal.test(state);
    }

    public List<Successor<S>> successors(S state) {
        return successors.apply(state);
    }
}
