import java.util.*;
import java.util.function.*;

public class Solution {
    record Node(State state, List<String> path, int cost, int priority) {}

    static final Comparator<Node> BY_PRIORITY = Comparator.comparingInt(Node::priority);

    static List<String> depth_first(Problem<State> problem) {
        return search(problem, Collections.asLifoQueue(new ArrayDeque<>()), state -> 0);
    }

    static List<String> breadth_first(Problem<State> problem) {
        return search(problem, new ArrayDeque<>(), state -> 0);
    }

    static List<String> uniform_cost(Problem<State> problem) {
        return search(problem, new PriorityQueue<>(BY_PRIORITY), state -> 0);
    }

    static List<String> a_star(Problem<State> problem) {
        return search(problem, new PriorityQueue<>(BY_PRIORITY), Solution::heuristic);
    }

    static List<String> search(
            Problem<State> problem, Queue<Node> frontier, ToIntFunction<State> estimate) {
        Set<State> expanded = new HashSet<>();
        frontier.add(new Node(problem.start, List.of(), 0, 0));
        while (!frontier.isEmpty()) {
            Node node = frontier.remove();
            if (problem.is_goal(node.state())) return node.path();
            if (!expanded.add(node.state())) continue;
            for (Successor<State> move : problem.successors(node.state())) {
                List<String> path = new ArrayList<>(node.path());
                path.add(move.action);
                int cost = node.cost() + move.cost;
                int priority = cost + estimate.applyAsInt(move.state);
                frontier.add(new Node(move.state, path, cost, priority));
            }
        }
        return List.of();
    }

    /** The cost of cleaning only the two cells that cost the most, in a room with no furniture. */
    static int heuristic(State state) {
        int most = 0;
        for (Cell a : state.dirt) {
            for (Cell b : state.dirt) {
                int first = Math.min(distance(state.position, a), distance(state.position, b));
                most = Math.max(most, first + distance(a, b));
            }
        }
        return most;
    }

    static int distance(Cell a, Cell b) {
        return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
    }
}
