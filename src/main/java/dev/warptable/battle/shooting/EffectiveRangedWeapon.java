package dev.warptable.battle.shooting;

import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.RangedMode;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.harm.HitProfile;
import dev.warptable.battle.harm.HitTest;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.bound.BoundClause;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.FireGroupOrBuilder;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import java.util.List;
import java.util.Objects;

/** A ranged weapon in one model's hands, as the special rules make it against one target. */
public record EffectiveRangedWeapon(RuleContext context, RangedMode mode) {
    /** The bits of the circumstances that every attack of the kind has. */
    public static long circumstances(AttackKind kind) {
        return Circumstance.SHOOTING.bit()
                | switch (kind) {
                    case ATTACK_KIND_SHOOTING -> Circumstance.SHOOTING_PHASE.bit();
                    case ATTACK_KIND_VOLLEY -> Circumstance.VOLLEY.bit();
                    case ATTACK_KIND_RETURN_FIRE -> Circumstance.REACTION_FIRE.bit() | Circumstance.RETURN_FIRE.bit();
                    case ATTACK_KIND_OVERWATCH -> Circumstance.REACTION_FIRE.bit() | Circumstance.OVERWATCH.bit();
                    case ATTACK_KIND_INTERCEPT -> Circumstance.REACTION_FIRE.bit() | Circumstance.INTERCEPT.bit();
                    default -> Circumstance.REACTION_FIRE.bit();
                };
    }

    /** The weapon of a fire group, in the hands of one of its models. */
    public static EffectiveRangedWeapon of(Battle battle, Attack attack, FireGroupOrBuilder group, ModelCard model) {
        RangedMode mode = battle.lineup().mode(group.getProfile());
        UnitCard unit = battle.unitOf(model);
        RuleContext context = RuleContext.of(battle, model, mode)
                .against(battle.lineup().unit(attack.getTarget()))
                .during(circumstances(attack.getKind()))
                .atRange(group.getRange());
        BoundClause choice = context.choice();
        if (choice != null) {
            context = context.gaining(selected(choice, attack.getSelectedRule()));
        }
        boolean stationary = !battle.hasAnyStatus(unit)
                && (context.isDuring(Circumstance.REACTION_FIRE)
                        || !battle.did(unit, Deed.DEED_MOVED)
                        || (!battle.did(unit, Deed.DEED_RUSHED) && context.may(Permission.FIRE_ON_THE_MOVE)));
        boolean snap = group.getSnapShots()
                || battle.has(unit, Status.STATUS_SUPPRESSED)
                || battle.has(unit, Status.STATUS_ROUTED)
                || battle.did(unit, Deed.DEED_RUSHED)
                || !context.may(Permission.AIM)
                || (context.isDuring(Circumstance.INTERCEPT) && !context.may(Permission.AIM_INTERCEPT));
        return new EffectiveRangedWeapon(
                context.during(Circumstance.STATIONARY, stationary)
                        .during(Circumstance.SNAP_SHOTS, snap)
                        .during(Circumstance.INDIRECT_FIRE, group.getIndirect())
                        .during(Circumstance.CHANNELLING, group.getEmpowered()),
                mode);
    }

    /** One attack makes one choice, so a weapon that does not offer it has the first of its own. */
    private static String selected(BoundClause choice, String wanted) {
        List<String> offered =
                choice.clause().choose().stream().map(SpecialRule::toString).toList();
        return offered.contains(wanted) ? wanted : offered.get(0);
    }

    /** Rolls any dice in its Firepower. */
    public int shots() {
        return context.value(
                Quantity.FIREPOWER,
                Rolls.total(
                        context.battle(),
                        RollKind.ROLL_KIND_SHOTS,
                        Objects.requireNonNull(context.self().unit()),
                        mode.profile().firepower(),
                        mode.name()));
    }

    public boolean isSnap() {
        return context.isDuring(Circumstance.SNAP_SHOTS);
    }

    /** The inches across its marker, or 0 if it has none. */
    public int blastSize() {
        return context.value(Quantity.BLAST_SIZE, 0);
    }

    public HitTest hitTest(int skill) {
        return HitTest.of(context, HitTable.target(skill, isSnap()), HitTable.critical(skill, isSnap()));
    }

    public HitProfile hitProfile() {
        return HitProfile.ofWeapon(context, mode.profile().strength());
    }
}
