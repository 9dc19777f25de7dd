package dev.warptable.sdk.encounter;

import dev.warptable.proto.Entity;
import dev.warptable.proto.encounter.Figure;
import dev.warptable.proto.encounter.Presence;
import dev.warptable.proto.table.Point;
import java.util.Optional;

/**
 * A character of an encounter.
 *
 * @param id its entity id, as options name it
 * @param state what everyone can see of it
 * @param sheet the entity that holds its sheet, which is empty if this seat may not read it
 */
public record FigureView(int id, Figure state, Entity sheet) {
    /** The character's name, as the narration gives it. */
    public String name() {
        return state.getName();
    }

    /** The character's position on the map. */
    public Point at() {
        return state.getAt();
    }

    /** Whether the character is on the map and in the fight. */
    public boolean isStanding() {
        return state.getPresence() == Presence.PRESENCE_STANDING;
    }

    /** Whether the two characters are on different sides. */
    public boolean opposes(FigureView other) {
        return !state.getSide().equals(other.state.getSide());
    }

    /** Whether it is seen to be under a condition or a power, such as "Prone". */
    public boolean isUnder(String effect) {
        return state.getEffectsList().stream().anyMatch(each -> each.getName().equalsIgnoreCase(effect));
    }

    /** The straight-line distance to the point, in hundredths of the ruleset's unit. */
    public double distanceTo(Point point) {
        return Math.hypot(at().getX() - point.getX(), at().getY() - point.getY());
    }

    /** Its d100 sheet, if this seat may read it. */
    public Optional<dev.warptable.proto.d100.Sheet> d100() {
        return sheet.getD100().hasSheet() ? Optional.of(sheet.getD100().getSheet()) : Optional.empty();
    }

    /** Its d20 sheet, if this seat may read it. */
    public Optional<dev.warptable.proto.d20.Sheet> d20() {
        return sheet.getD20().hasSheet() ? Optional.of(sheet.getD20().getSheet()) : Optional.empty();
    }
}
