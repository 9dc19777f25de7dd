package dev.warptable.battle.card;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.UnitSheet;
import dev.warptable.content.Names;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What never changes about one unit. There is one for each, so cards compare by identity. */
public final class UnitCard {
    private final int id;
    private final int seat;
    private final String name;
    private final String title;
    private final UnitSheet sheet;
    private final List<ModelCard> models;
    private final boolean weaponChoices;
    private final SpecialRules rules;
    private final Set<ModelType> types = EnumSet.noneOf(ModelType.class);
    private final Set<SubType> subTypes = EnumSet.noneOf(SubType.class);

    UnitCard(int id, int seat, String name, UnitSheet sheet, Function<UnitCard, List<ModelCard>> models) {
        this.id = id;
        this.seat = seat;
        this.name = name;
        this.sheet = sheet;
        this.title = Lineup.SEAT_NAMES.get(seat) + " " + name;
        this.models = Lineup.plainList(models.apply(this));
        this.rules = new SpecialRules(this.models.stream()
                .flatMap(model -> model.sheet().rules().stream())
                .distinct()
                .toList());
        this.models.forEach(model -> types.add(model.sheet().type()));
        this.models.forEach(model -> subTypes.addAll(model.sheet().subTypes()));
        this.weaponChoices = this.models.stream()
                .map(model -> model.guns().stream()
                        .flatMap(gun -> gun.modes().stream())
                        .toList())
                .anyMatch(modes -> modes.size() > 1 || modes.stream().anyMatch(RangedMode::needsThought));
    }

    public int id() {
        return id;
    }

    public int seat() {
        return seat;
    }

    /** The unit's name, unique within its army. */
    public String name() {
        return name;
    }

    /** The unit's name, qualified so that it is unique within the match. */
    public String title() {
        return title;
    }

    /** The unit's own models, with casualties and without characters that have joined it. */
    public List<ModelCard> models() {
        return models;
    }

    public boolean contains(Rule rule) {
        return rules.has(rule);
    }

    public boolean contains(ModelType type) {
        return types.contains(type);
    }

    public boolean contains(SubType subType) {
        return subTypes.contains(subType);
    }

    /** Whether any of its models can have a weapon to choose, or a reason to hold fire. */
    public boolean hasWeaponChoices() {
        return weaponChoices;
    }

    public boolean vehicle() {
        return types.contains(ModelType.VEHICLE);
    }

    /** Whether it is a vehicle that shoots as if it had not moved, and at several targets as well as at one. */
    public boolean stable() {
        return vehicle() && (contains(SubType.STABLE) || contains(SubType.SUPER_HEAVY));
    }

    public boolean hasRole(String role) {
        return sheet.role() != null && Names.same(sheet.role(), role);
    }

    /** Whether the two units name the same faction, or either names none. */
    public boolean sharesFactionWith(UnitCard other) {
        String theirs = other.sheet.faction();
        return sheet.faction() == null || theirs == null || sheet.faction().equals(theirs);
    }
}
