package dev.warptable.battle.state;

import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Stat;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.Power;
import java.util.List;

/** What never changes about one model. There is one for each, so cards compare by identity. */
public final class ModelCard {
    private static final double MILLIMETRES_PER_INCH = 25.4;

    private final int id;
    private final UnitCard unit;
    private final String name;
    private final String title;
    private final String shortTitle;
    private final ModelSheet sheet;
    private final int radius;
    private final boolean psyker;
    private final boolean leader;
    private final SpecialRules rules;
    private final List<Gun> guns;
    private final List<PowerCard> powers;

    ModelCard(
            int id,
            UnitCard unit,
            String name,
            boolean alone,
            ModelSheet sheet,
            List<Gun> guns,
            List<PowerCard> powers) {
        this.id = id;
        this.unit = unit;
        this.name = name;
        this.title = alone ? unit.title() : name + " of " + unit.title();
        this.shortTitle = alone ? unit.name() : name + " of " + unit.name();
        this.sheet = sheet;
        this.radius = (int) Math.round(sheet.base() / MILLIMETRES_PER_INCH * Plane.INCH / 2);
        this.psyker = sheet.psyker();
        this.leader = sheet.type() == ModelType.PARAGON
                || sheet.subTypes().contains(SubType.SERGEANT)
                || sheet.subTypes().contains(SubType.COMMAND);
        this.rules = new SpecialRules(sheet.rules());
        this.guns = guns;
        this.powers = powers;
    }

    public int id() {
        return id;
    }

    public UnitCard unit() {
        return unit;
    }

    public int seat() {
        return unit.seat();
    }

    /** Unique within its unit. */
    public String name() {
        return name;
    }

    /** Unique within the match. */
    public String title() {
        return title;
    }

    /** Unique within its army. */
    public String shortTitle() {
        return shortTitle;
    }

    public Power power(String verb) {
        for (PowerCard card : powers) {
            if (card.verb().equals(verb)) {
                return card.power();
            }
        }
        throw new IllegalArgumentException(title + " has no " + verb);
    }

    public ModelSheet sheet() {
        return sheet;
    }

    /** As printed. */
    public int base(Stat stat) {
        return sheet.profile().get(stat);
    }

    public int radius() {
        return radius;
    }

    public boolean psyker() {
        return psyker;
    }

    /** A Sergeant, Command or Paragon model, which may lend its characteristics to its unit's checks. */
    public boolean leader() {
        return leader;
    }

    public boolean is(ModelType type) {
        return sheet.type() == type;
    }

    public boolean is(SubType subType) {
        return sheet.subTypes().contains(subType);
    }

    /** Its own, without those that powers grant. */
    public SpecialRules rules() {
        return rules;
    }

    public List<Gun> guns() {
        return guns;
    }

    public List<PowerCard> powers() {
        return powers;
    }
}
