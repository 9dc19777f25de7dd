package dev.warptable.battle.psychic;

import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.harm.AfterAttackEffects;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.entry.Lasting;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.EffectEnded;
import dev.warptable.proto.battle.LastingEffect;
import dev.warptable.proto.battle.PendingGain;
import dev.warptable.proto.battle.RuleGained;
import java.util.ArrayList;
import java.util.List;

/** Gives a unit the rules and marks of an effect, or takes them away. These reach a unit off the table too. */
record EffectGifts(Battle battle, EffectUse use) {
    private static final int MOST_MARKS = 100;

    void apply() {
        if (use.effect() instanceof Lasting.Mark mark) {
            mark(mark);
        } else if (use.effect() instanceof Lasting lasting) {
            battle.effects()
                    .add(lasting(lasting)
                            .setPower(use.origin().name())
                            .setRule(use.origin().rule())
                            .setPart(use.origin().part()));
            battle.effects().cancelOrphans();
        } else if (use.effect() instanceof Effect.Afflict afflict) {
            AfterAttackEffects.give(
                    battle,
                    use.target(),
                    PendingGain.newBuilder()
                            .setRule(afflict.rule().toString())
                            .setCause(use.origin().name()),
                    use.occasion().deferred());
        } else if (use.effect() instanceof Effect.Lose lose) {
            battle.effects().lose(use.target(), Names.key(lose.name()));
            battle.standing(use.target()).stream()
                    .map(ModelCard::ownUnit)
                    .distinct()
                    .forEach(home -> loseGained(home, lose.name()));
        }
    }

    private LastingEffect.Builder lasting(Lasting lasting) {
        return LastingEffect.newBuilder()
                .setFocus(
                        use.origin().psychic() && use.origin().focus() != null
                                ? use.origin().focus().id()
                                : 0)
                .setSeat(use.origin().unit().seat())
                .setTarget(use.target().id())
                .setDuration(lasting.until());
    }

    private void mark(Lasting.Mark mark) {
        if (battle.effects().count(use.target(), mark.name()) < (mark.counts() ? MOST_MARKS : 1)) {
            battle.effects().add(lasting(mark).setPower(mark.name()).setMark(true));
            battle.emit(BattleEvent.newBuilder()
                    .setRuleGained(RuleGained.newBuilder()
                            .setUnit(use.target().id())
                            .setRule(mark.name())
                            .setCause(use.origin().name())));
        }
    }

    private void loseGained(UnitCard unit, String name) {
        List<String> kept = new ArrayList<>(battle.state(unit).getGainedList());
        if (kept.removeIf(rule -> Names.same(SpecialRule.parse(rule).name(), name))) {
            battle.put(unit, battle.state(unit).toBuilder().clearGained().addAllGained(kept));
            battle.emit(BattleEvent.newBuilder()
                    .setEffectEnded(EffectEnded.newBuilder()
                            .setPower(name)
                            .setTarget(unit.id())
                            .setCause(
                                    Names.same(name, use.origin().name())
                                            ? ""
                                            : use.origin().name())));
        }
    }
}
