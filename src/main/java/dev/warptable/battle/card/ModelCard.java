package dev.warptable.battle.card;

import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.Power;
import dev.warptable.content.Names;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;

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
    private final int halfLength;
    private final boolean psyker;
    private final boolean leader;
    private final SpecialRules rules;
    private final Arsenal arsenal;
    private final Set<String> labels;

    ModelCard(int id, UnitCard unit, String name, boolean alone, ModelSheet sheet, Arsenal arsenal) {
        this.id = id;
        this.unit = unit;
        this.name = name;
        this.title = alone ? unit.title() : name + " of " + unit.title();
        this.shortTitle = alone ? unit.name() : name + " of " + unit.name();
        this.sheet = sheet;
        this.radius = half(sheet.base());
        this.halfLength = half(sheet.length());
        this.psyker = sheet.psyker();
        this.leader = sheet.type() == ModelType.PARAGON
                || sheet.subTypes().contains(SubType.SERGEANT)
                || sheet.subTypes().contains(SubType.COMMAND);
        this.rules = new SpecialRules(sheet.rules());
        this.arsenal = arsenal;
        this.labels = Stream.of(
                        sheet.traits().stream(),
                        sheet.rules().stream().map(SpecialRule::name),
                        sheet.subTypes().stream().map(SubType::name),
                        Stream.of(sheet.type().name()))
                .flatMap(names -> names)
                .map(Names::key)
                .collect(Collectors.toUnmodifiableSet());
    }

    private static int half(int millimetres) {
        return (int) Math.round(millimetres / MILLIMETRES_PER_INCH * Plane.INCH / 2);
    }

    public int id() {
        return id;
    }

    /** The unit that it was bought in. A character that has joined another counts in that one. */
    public UnitCard ownUnit() {
        return unit;
    }

    public int seat() {
        return unit.seat();
    }

    /** The model's name, unique within its unit. */
    public String name() {
        return name;
    }

    /** The model's name, qualified so that it is unique within the match. */
    public String title() {
        return title;
    }

    /** The model's name, qualified so that it is unique within its army. */
    public String shortTitle() {
        return shortTitle;
    }

    public Power power(String verb) {
        for (PowerCard card : powers()) {
            if (card.verb().equals(verb)) {
                return card.power();
            }
        }
        throw new IllegalArgumentException(title + " has no " + verb);
    }

    public ModelSheet sheet() {
        return sheet;
    }

    /** Returns the characteristic as printed, before any modifier. */
    public int base(Stat stat) {
        return sheet.profile().get(stat);
    }

    /** Half the width of the model's base or hull. */
    public int radius() {
        return radius;
    }

    /** Half the length of a rectangular hull, or zero for a round base. */
    public int halfLength() {
        return halfLength;
    }

    /** What it would cover there. The heading matters only to a rectangular hull. */
    public Base baseAt(Coordinate place, int heading) {
        return halfLength == 0 ? new Base(place, radius) : Base.rectangle(place, halfLength, radius, heading);
    }

    public boolean psyker() {
        return psyker;
    }

    /** Whether it is a Sergeant, Command or Paragon model, which may lend its characteristics to its unit's checks. */
    public boolean leader() {
        return leader;
    }

    public boolean is(ModelType type) {
        return sheet.type() == type;
    }

    public boolean is(SubType subType) {
        return sheet.subTypes().contains(subType);
    }

    /** The model's own special rules, without those that powers grant. */
    public SpecialRules rules() {
        return rules;
    }

    public List<RangedWeapon> guns() {
        return arsenal.guns();
    }

    public List<MeleeWeapon> meleeWeapons() {
        return arsenal.meleeWeapons();
    }

    public List<PowerCard> powers() {
        return arsenal.powers();
    }

    /** Whether it has a trait, type, sub-type or rule of this name, which may be plural. */
    public boolean answersTo(String name) {
        String key = Names.key(name);
        return labels.contains(key) || (key.endsWith("s") && labels.contains(key.substring(0, key.length() - 1)));
    }

    /** Whether it can fight challenges, as Command, Champion and Paragon models can. */
    public boolean duels() {
        return commands() || is(SubType.CHAMPION);
    }

    /** The facings of a transport that have an access point. */
    public Set<Facing> doors() {
        Set<Facing> doors = EnumSet.noneOf(Facing.class);
        for (Facing facing : Facing.values()) {
            if (answersTo(
                    (facing == Facing.LEFT || facing == Facing.RIGHT ? "Side" : facing.name()) + ModelSheet.ACCESS)) {
                doors.add(facing);
            }
        }
        return doors.isEmpty() ? EnumSet.allOf(Facing.class) : doors;
    }

    /** Whether it is a Command or Paragon model. */
    public boolean commands() {
        return is(SubType.COMMAND) || is(ModelType.PARAGON);
    }
}
