package baldosa;

import java.util.*;

public final class WorkshopView extends View {
    public static final class Piece {
        public String kind;
        public boolean heavy, fragile;
        public List<Cell> offsets;
    }

    public static final class Builder {
        public Cell cell, call;
        public String facing, hands, use, sliding;
        public Piece piece;
        public Integer partner;
        public int rest, away;
    }

    public static final class Slot {
        public Cell handle;
        public Piece piece;
        public String state;
    }

    public static final class Rack {
        public Cell cell;
        public Piece piece;
        public boolean mirage;
    }

    public static final class Loose {
        public Cell cell;
        public Piece piece;
    }

    public static final class Flying {
        public Cell cell;
        public String heading;
        public Piece piece;
    }

    public static final class Placed {
        public Cell handle;
        public Piece piece;
        public boolean nailed;
        public Integer slot;
    }

    public static final class Change {
        public String footing;
        public int ticks;
    }

    public static final class Hazard {
        public Cell cell;
        public String footing, way;
        public Change next;
    }

    public static final class Device {
        public Cell cell;
        public String kind;
        public boolean on;
    }

    public static final class Threat {
        public Cell cell;
        public int ticks;
    }

    private static final List<String> NO_WAY = List.of("latched", "shut", "crushing", "gone");

    public int ticks_left;
    public boolean bell;
    public List<Builder> crew;
    public List<Slot> slots;
    public List<Rack> racks;
    public List<Loose> loose;
    public List<Flying> flying;
    public List<Placed> placed;
    public List<Hazard> hazards;
    public List<Device> devices;
    public List<Cell> creatures;
    public List<Threat> threats;
    public Builder builder;
    private final Map<Cell, String> footings = new HashMap<>();
    private final Set<Cell> mates = new HashSet<>();

    @Override
    void complete() {
        builder = crew.get(seat);
        position = builder.cell;
        for (Hazard hazard : hazards) footings.put(hazard.cell, hazard.footing);
        for (Builder mate : crew) if (mate != builder && mate.away == 0) mates.add(mate.cell);
    }

    @Override
    public boolean is_free(Cell cell) {
        String footing = footings.get(cell);
        boolean isFloor = footing != null ? !NO_WAY.contains(footing) : ".ABCD".indexOf(at(cell)) >= 0;
        return isFloor && !creatures.contains(cell) && !mates.contains(cell);
    }

    @Override
    char mark(Cell cell) {
        return mates.contains(cell) ? '&' : at(cell);
    }
}
