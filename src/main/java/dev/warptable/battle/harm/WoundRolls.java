package dev.warptable.battle.harm;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Wound;
import dev.warptable.proto.battle.WoundsRolled;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The dice of one {@link WoundTest}, and the wounds that they make. */
final class WoundRolls {
    private final WoundTest test;
    private final Battle battle;
    private final @Nullable String rerolledBy;
    private final Roll.Builder roll;
    private final WoundsRolled.Builder event;
    private final List<Wound> ordinary = new ArrayList<>();
    private final List<Wound> picked = new ArrayList<>(0);

    WoundRolls(WoundTest test, int seat) {
        this.test = test;
        this.battle = test.context().battle();
        this.rerolledBy = test.rerolledBy();
        this.roll = Rolls.start(seat, test.target().value(), test.target().modifiers());
        this.event = test.event();
    }

    /** The wounds that the defender allocates. */
    List<Wound> ordinary() {
        return ordinary;
    }

    /** The wounds that the attacker allocates. */
    List<Wound> picked() {
        return picked;
    }

    int glances() {
        return event.getGlances();
    }

    void roll(Hit hit) {
        String automaticBy = test.automaticBy(hit);
        if (automaticBy == null && !test.needsRoll()) {
            return;
        }
        int face = automaticBy == null ? rollDie() : automatic(automaticBy);
        if (test.wounds(face, automaticBy != null)) {
            add(hit, test.wound(hit, face));
        } else if (test.glances(face)) {
            event.setGlances(event.getGlances() + 1);
        }
    }

    private int rollDie() {
        int face = Rolls.add(battle, roll);
        if (rerolledBy == null || test.wounds(face, false)) {
            return face;
        }
        event.setRerolledBy(rerolledBy);
        return Rolls.add(battle, roll);
    }

    private int automatic(String cause) {
        event.setAutomatic(event.getAutomatic() + 1);
        if (!event.getAutomaticByList().contains(cause)) {
            event.addAutomaticBy(cause);
        }
        return Rolls.D6;
    }

    private void add(Hit hit, WoundProfile wound) {
        note("AP", wound.ap());
        note("D", wound.damage());
        String pickedBy = test.pickedBy(hit);
        if (pickedBy == null) {
            ordinary.add(wound.wound());
        } else {
            picked.add(wound.wound());
            event.setPicked(picked.size()).setPickedBy(pickedBy);
        }
    }

    private void note(String stat, ModifiedStat value) {
        if (!value.modifiers().isEmpty()) {
            StatChanges.count(event.getChangesBuilderList(), event::addChanges, stat, value);
        }
    }

    /** Emits the event, and then makes any further roll for each wound's damage. */
    void report(UnitCard unit, int hits) {
        battle.emit(
                BattleEvent.newBuilder()
                        .setWounds(event.setUnit(unit.id()).setHits(hits).setWounds(ordinary.size() + picked.size())),
                roll.getDiceCount() == 0 ? List.of() : List.of(roll.build()));
        UnitCard by = test.context().self().unit();
        String rolledBy = test.damageRolledBy();
        if (by != null && rolledBy != null) {
            changeEach(wound -> test.withRolledDamage(
                    wound, Rolls.total(battle, RollKind.ROLL_KIND_DAMAGE, by, Rolls.ONE_DIE, rolledBy)));
        }
        ModifiedStat extra = test.extraDamage();
        if (by != null && extra.value() < Rolls.NEVER) {
            changeEach(wound -> Rolls.test(battle, RollKind.ROLL_KIND_POWER, by, extra.value(), extra.lastSource())
                    ? wound.toBuilder().setDamage(wound.getDamage() + 1).build()
                    : wound);
        }
    }

    private void changeEach(UnaryOperator<Wound> change) {
        ordinary.replaceAll(change);
        picked.replaceAll(change);
    }
}
