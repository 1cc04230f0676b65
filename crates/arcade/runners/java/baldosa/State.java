package baldosa;

import java.util.*;
import java.util.function.*;

/** A state of a graded search. It has a position and dirt only if the step shows them. */
public final class State {
    public final Cell position;
    public final List<Cell> dirt;
    private final int id;
    private final boolean isGoal;

    private State(Map<?, ?> fields) {
        id = (int) fields.get("id");
        isGoal = (boolean) fields.get("goal");
        boolean isShown = fields.containsKey("position");
        position = isShown ? Json.cell(fields.get("position")) : null;
        dirt = isShown ? ((List<?>) fields.get("dirt")).stream().map(Json::cell).toList() : null;
    }

    /** A search with no map: the grader answers each call of `successors`, and counts it. */
    static Problem<State> problem(Object start, Function<String, Map<?, ?>> ask) {
        var states = new HashMap<Object, State>();
        Function<Object, State> stateOf = json -> {
            var fields = (Map<?, ?>) json;
            return states.computeIfAbsent(fields.get("id"), id -> new State(fields));
        };
        return new Problem<>(stateOf.apply(start), state -> state.isGoal, state -> {
            var successors = new ArrayList<Successor<State>>();
            for (Object json : (List<?>) ask.apply("{\"expand\":" + state.id + "}").get("successors")) {
                var move = (Map<?, ?>) json;
                State next = stateOf.apply(move.get("state"));
                successors.add(new Successor<>((String) move.get("action"), next, (int) move.get("cost")));
            }
            return successors;
        });
    }

    /** It is fixed, so that a hash set has the same order on every run. */
    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public String toString() {
        return "S" + id;
    }
}
