package dev.warptable.battle.field;

import dev.warptable.battle.geometry.Barrier;
import dev.warptable.battle.geometry.Plane;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * Shortest paths from one place for one size of base: A* over the corners of barriers. A leg is tested only when it is
 * the best hope, and a barrier joins the graph only when it has stopped a leg, so the cost follows what is in the way
 * and not the size of the battle. What one goal has settled serves the next.
 */
final class PathSearch {
    private static final double NEVER = Double.POSITIVE_INFINITY;
    /** Bounds the cost of one step, which looks at every corner. */
    private static final int MOST_CORNERS = 800;
    /** When the goal is shut off, getting an inch nearer to it is worth a walk of this many. */
    private static final int WORTH_OF_NEARNESS = 4;

    /** Shared by the many nodes to which no leg has been barred, and never changed. */
    private static final BitSet NO_NODES = new BitSet(0);

    private static final class Node {
        final Coordinate place;
        /** The polygon of which it is a corner, anticlockwise, and its neighbours on that. */
        final List<Coordinate> polygon;

        final Coordinate before;
        final Coordinate after;
        /** Whether the start is inside the polygon, as when it touches the barrier. No line from there is a tangent. */
        final boolean surroundsStart;
        /** The settled nodes, by number, from which the leg to this one is barred. */
        BitSet barredFrom = NO_NODES;

        boolean settled;
        // The best way here, whose last leg is untested until the node is settled.
        @Nullable
        Node parent;

        double gone = NEVER;
        // The nearest place of the present goal. Once the leg there is found barred, there is no hope left in it.
        Coordinate exit;
        double toGo;

        Node(List<Coordinate> polygon, int corner, boolean surroundsStart) {
            this.polygon = polygon;
            this.surroundsStart = surroundsStart;
            place = polygon.get(corner);
            before = polygon.get((corner + polygon.size() - 1) % polygon.size());
            after = polygon.get((corner + 1) % polygon.size());
            exit = place;
        }

        void barFrom(int number) {
            barredFrom = barredFrom.isEmpty() ? new BitSet() : barredFrom;
            barredFrom.set(number);
        }

        void aim(UnaryOperator<Coordinate> goal) {
            exit = goal.apply(place);
            toGo = Plane.distance(place, exit);
        }

        /** Whether the line to the other place only grazes its barrier, as a shortest path does. */
        boolean isTangentTo(Coordinate other) {
            double dx = other.x - place.x;
            double dy = other.y - place.y;
            return (dx * (before.y - place.y) - dy * (before.x - place.x))
                            * (dx * (after.y - place.y) - dy * (after.x - place.x))
                    >= 0;
        }

        List<Coordinate> pathToExit() {
            List<Coordinate> path = new ArrayList<>();
            path.add(exit);
            for (Node node = this; node != null; node = node.parent) {
                path.add(node.place);
            }
            Collections.reverse(path);
            return path;
        }
    }

    private final Surroundings surroundings;
    private final Node start;
    private final List<Node> nodes = new ArrayList<>();
    private final List<Node> settled = new ArrayList<>();
    private final List<Barrier> met = new ArrayList<>();

    PathSearch(Surroundings surroundings, Coordinate from) {
        this.surroundings = surroundings;
        start = new Node(List.of(from), 0, true);
        start.gone = 0;
        nodes.add(start);
        settle(start);
    }

    /**
     * Returns the shortest path to the goal, or null if none within the limit is found.
     *
     * @param goal gives the goal's nearest place to any other
     * @param mayStep asked before each leg is tested, and ends the search by refusing
     */
    @Nullable
    List<Coordinate> shortest(UnaryOperator<Coordinate> goal, double limit, BooleanSupplier mayStep) {
        nodes.forEach(node -> node.aim(goal));
        for (Node node = bestHope(limit); node != null && mayStep.getAsBoolean(); node = bestHope(limit)) {
            Node parent = node.parent;
            if (node.settled || parent == null) {
                boolean taut = node.isTangentTo(node.exit) || holds(node.polygon, node.exit);
                if (taut && isClear(surroundings.between(node.place, node.exit), goal)) {
                    return node.pathToExit();
                }
                node.toGo = NEVER;
            } else if (node.barredFrom.isEmpty() && !isClear(surroundings.over(node.place), goal)) {
                nodes.remove(node);
            } else if (isClear(surroundings.between(parent.place, node.place), goal)) {
                settle(node);
            } else {
                node.barFrom(settled.indexOf(parent));
                findParent(node);
            }
        }
        return null;
    }

    /** Whether a base could pass over the place. */
    boolean isOpen(Coordinate place) {
        return surroundings.isOnTable(place) && surroundings.over(place) == null;
    }

    /** After a search that failed, returns the path that gets nearest to its goal. The last leg is barred. */
    List<Coordinate> nearestMiss() {
        return Collections.min(
                        settled,
                        Comparator.comparingDouble(
                                node -> node.gone + WORTH_OF_NEARNESS * Plane.distance(node.place, node.exit)))
                .pathToExit();
    }

    private @Nullable Node bestHope(double limit) {
        Node best = null;
        double least = NEVER;
        for (Node node : nodes) {
            if (node.gone + node.toGo < least) {
                best = node;
                least = node.gone + node.toGo;
            }
        }
        return least <= limit ? best : null;
    }

    /** Whether nothing was in the way. A barrier that is new joins the graph. */
    private boolean isClear(@Nullable Barrier barrier, UnaryOperator<Coordinate> goal) {
        if (barrier != null && nodes.size() < MOST_CORNERS && !met.contains(barrier)) {
            met.add(barrier);
            nodes.removeIf(node -> !node.settled && barrier.plainlyHolds(node.place));
            List<Coordinate> polygon = barrier.corners();
            boolean surroundsStart = holds(polygon, start.place);
            for (int i = 0; i < polygon.size(); i++) {
                if (mayTurnAt(polygon.get(i))) {
                    Node node = new Node(polygon, i, surroundsStart);
                    node.aim(goal);
                    findParent(node);
                    nodes.add(node);
                }
            }
        }
        return barrier == null;
    }

    private boolean mayTurnAt(Coordinate corner) {
        for (Barrier barrier : met) {
            if (barrier.plainlyHolds(corner)) {
                return false;
            }
        }
        return surroundings.isOnTable(corner);
    }

    private static boolean holds(List<Coordinate> polygon, Coordinate place) {
        Coordinate a = polygon.get(polygon.size() - 1);
        for (Coordinate b : polygon) {
            if ((b.x - a.x) * (place.y - a.y) < (b.y - a.y) * (place.x - a.x)) {
                return false;
            }
            a = b;
        }
        return true;
    }

    private void settle(Node node) {
        node.settled = true;
        settled.add(node);
        for (Node next : nodes) {
            if (!next.settled) {
                offer(node, next);
            }
        }
    }

    private void findParent(Node node) {
        node.gone = NEVER;
        for (int i = node.barredFrom.nextClearBit(0); i < settled.size(); i = node.barredFrom.nextClearBit(i + 1)) {
            offer(settled.get(i), node);
        }
    }

    private void offer(Node parent, Node node) {
        if ((node.isTangentTo(parent.place) || (parent == start && node.surroundsStart))
                && parent.isTangentTo(node.place)) {
            double gone = parent.gone + Plane.distance(parent.place, node.place);
            if (gone < node.gone) {
                node.gone = gone;
                node.parent = parent;
            }
        }
    }
}
