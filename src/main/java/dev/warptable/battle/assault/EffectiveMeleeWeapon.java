package dev.warptable.battle.assault;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.MeleeMode;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.harm.HitProfile;
import dev.warptable.battle.harm.HitTest;
import dev.warptable.battle.pack.MeleeTable;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.RollKind;
import java.util.List;
import java.util.Objects;

/** A melee weapon in one model's hands, as the special rules make it. */
public record EffectiveMeleeWeapon(RuleContext context, MeleeMode mode) {
    private ModelCard model() {
        return Objects.requireNonNull(context.self().model());
    }

    private int stat(Stat stat) {
        return CurrentStats.of(context, stat).value();
    }

    /** Combat Initiative: 1 under any status. A model with none strikes last. */
    int initiative() {
        Battle battle = context.battle();
        if (battle.hasAnyStatus(battle.unitOf(model())) || battle.isDisgraced(model())) {
            return 1;
        }
        return Math.max(
                model().base(Stat.I) == 0 ? 0 : 1,
                context.value(Quantity.COMBAT_INITIATIVE, mode.initiative().apply(stat(Stat.I))));
    }

    /** Rolls any dice in the weapon's Attacks Modifier. */
    int attacks() {
        return canStrike()
                ? attacks(Rolls.total(
                        context.battle(),
                        RollKind.ROLL_KIND_SHOTS,
                        context.battle().unitOf(model()),
                        mode.attacks().plus(),
                        mode.name()))
                : 0;
    }

    /** The attacks, when the Attacks Modifier's dice have this total. */
    public int attacks(int rolled) {
        return canStrike()
                ? context.value(
                        Quantity.ATTACKS,
                        Math.max(0, stat(Stat.A) * mode.attacks().times() + rolled))
                : 0;
    }

    private boolean canStrike() {
        return model().base(Stat.A) > 0 && skill() > 0;
    }

    int skill() {
        return stat(Stat.WS);
    }

    /** Against the Weapon Skill of most of the defenders. A vehicle's counts as 1. */
    public HitTest hitTest(List<ModelCard> defenders) {
        ModelCard typical = CurrentStats.majority(defenders, Stat.WS);
        int defence = typical.vehicle()
                ? 1
                : Math.max(
                        1,
                        CurrentStats.of(context.reversed().as(typical), Stat.WS).value());
        MeleeTable table = Objects.requireNonNull(
                context.battle().lineup().content().pack().meleeHits());
        return HitTest.of(context, table.target(skill(), defence), Rolls.NEVER);
    }

    public HitProfile hitProfile() {
        return HitProfile.ofWeapon(context, mode.strength().apply(stat(Stat.S)));
    }
}
