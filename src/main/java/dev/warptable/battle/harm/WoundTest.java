package dev.warptable.battle.harm;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Wound;
import java.util.Objects;

/** What some hits need to wound one unit, or to penetrate a vehicle, and what each wound then is. It rolls no die. */
public final class WoundTest {
    private final HitProfile profile;
    private final RuleContext context;
    private final boolean vehicle;
    private final int toughness;
    private final int glancesOn;
    private final ModifiedStat target;

    /** The victim is the model whose Toughness or armour counts. */
    public WoundTest(HitProfile profile, ModelCard victim, Facing facing) {
        this.profile = profile;
        this.context = profile.context().against(profile.context().battle().unitOf(victim));
        this.vehicle = victim.vehicle();
        RuleContext defence = context.reversed().as(victim);
        int strength = context.value(Quantity.STRENGTH, profile.strength());
        toughness = vehicle ? 0 : CurrentStats.of(defence, Stat.T).value();
        glancesOn = vehicle ? armour(defence, victim, facing) - strength : 0;
        target = vehicle ? penetration() : context.explain(Quantity.WOUND_ROLL, target(strength, toughness));
    }

    /** The face that wounds, or {@link Rolls#NEVER}. */
    public static int target(int strength, int toughness) {
        int lead = strength - toughness;
        if (strength == 0 || lead <= -4) {
            return Rolls.NEVER;
        }
        return lead >= 2 ? 2 : Math.min(6, 4 - lead);
    }

    private static int armour(RuleContext defence, ModelCard hull, Facing facing) {
        Stat side = facing == Facing.FRONT || !defence.may(Permission.BE_FLANKED)
                ? Stat.FRONT
                : facing == Facing.REAR ? Stat.REAR : Stat.SIDE;
        return defence.value(Quantity.ARMOUR, hull.base(side));
    }

    private ModifiedStat penetration() {
        String rule = context.allowedBy(Permission.PENETRATE_ON_GLANCE);
        ModifiedStat usual = ModifiedStat.plain(glancesOn + 1);
        return rule == null ? usual : usual.plus(rule, -1);
    }

    /** Of the attacker, against the unit. */
    RuleContext context() {
        return context;
    }

    ModifiedStat target() {
        return target;
    }

    /** Whether a failure is rolled once more. No rule helps a weapon to hurt its own firers. */
    public boolean rerolls() {
        return !context.isDuring(Circumstance.MISFIRE) && context.may(Permission.REROLL_WOUNDS);
    }

    /** Whether the hit counts as a wound roll of 6, with no roll. */
    public boolean isAutomatic(Hit hit) {
        return hit.critical()
                || (!vehicle
                        && (toughness == 0 || context.withDice(hit.face(), 0).may(Permission.WOUND_AUTOMATICALLY)));
    }

    public boolean wounds(int face, boolean automatic) {
        return vehicle ? face >= target.value() : automatic || Rolls.passes(face, target.value());
    }

    /** Whether a face that does not penetrate is a glancing hit. */
    public boolean glances(int face) {
        return vehicle && face == glancesOn;
    }

    /** Whether the attacker chooses who takes the hit's wound, which it does only among enemies. */
    boolean isPicked(Hit hit) {
        return Objects.requireNonNull(context.other().unit()).seat() != profile.seat()
                && context.withDice(hit.face(), 0).may(Permission.PICK_CASUALTY);
    }

    public Wound wound(Hit hit, int face) {
        RuleContext rolled = context.withDice(hit.face(), face);
        int ap = rolled.value(Quantity.AP, profile.ap() == 0 ? Rolls.NEVER : profile.ap());
        return Wound.newBuilder()
                .setArmourPenetration(ap >= Rolls.NEVER ? 0 : ap)
                .setDamage(rolled.value(Quantity.DAMAGE, profile.damage()) + (hit.critical() ? 1 : 0))
                .build();
    }

    /** The face of a further roll on which each penetrating hit does 1 more damage. */
    public ModifiedStat extraDamage() {
        return vehicle && !context.isDuring(Circumstance.MISFIRE)
                ? context.explain(Quantity.EXTRA_DAMAGE_ROLL, Rolls.NEVER)
                : ModifiedStat.plain(Rolls.NEVER);
    }
}
