package dev.warptable.battle.psychic;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.morale.Check;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.entry.CompoundEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.proto.battle.CheckKind;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The check that an effect calls for. */
public record EffectCheck(Battle battle, EffectUse use, CompoundEffect.CheckFor terms) {
    /** The best model that it can be made on, or null if none is left. */
    public @Nullable ModelCard checker() {
        EffectOwner owner = new EffectOwner(battle, use);
        UnitCard unit = terms.by() == null || terms.by() == CompoundEffect.Checker.TARGET ? use.target() : owner.unit();
        if (battle.standing(unit).isEmpty()) {
            return null;
        }

        Stream<ModelCard> own = terms.by() == CompoundEffect.Checker.BEARER
                ? owner.bearers().stream().filter(battle::isStanding)
                : Stream.of(
                        terms.stat() == Stat.T
                                ? CurrentStats.majority(RuleContext.of(battle, unit), battle.standing(unit), Stat.T)
                                : CurrentStats.bestModelForCheck(battle, unit, terms.stat()));
        return own.max(Comparator.comparingInt(model -> rating(model).value())).orElse(null);
    }

    public ModifiedStat rating(ModelCard model) {
        RuleContext context = RuleContext.of(battle, model).during(Check.circumstancesOf(terms.stat()));
        return CurrentStats.of(
                context, terms.stat(), rating -> rating.plus(use.origin().name(), -penalty(model)));
    }

    private int penalty(ModelCard model) {
        RuleContext context = RuleContext.of(battle, model).against(use.other());
        return terms.penalty()
                + terms.penalties().stream()
                        .filter(each -> context.meets(each.when(), each.unless()))
                        .mapToInt(CompoundEffect.Penalty::by)
                        .sum();
    }

    /** Makes the check, or returns null if nobody is left to. */
    public @Nullable Check roll() {
        ModelCard model = checker();
        return model == null
                ? null
                : Check.make(battle, kind(), model, rating(model), use.origin().name());
    }

    /** Makes the check, and returns what follows from it. */
    List<Effect> make() {
        Check check = roll();
        if (check == null) {
            return List.of();
        }

        int margin = check.first() == 0 ? 0 : Math.max(0, check.target() - check.first() - check.second());
        return check.passed()
                ? Stream.concat(terms.pass().stream(), CompoundEffect.Row.at(terms.margins(), margin).stream())
                        .toList()
                : terms.fail();
    }

    private CheckKind kind() {
        return switch (terms.stat()) {
            case LD -> CheckKind.CHECK_KIND_LEADERSHIP;
            case CL -> CheckKind.CHECK_KIND_COOL;
            case WP -> CheckKind.CHECK_KIND_WILLPOWER;
            case T -> CheckKind.CHECK_KIND_TOUGHNESS;
            default -> CheckKind.CHECK_KIND_INTELLIGENCE;
        };
    }
}
