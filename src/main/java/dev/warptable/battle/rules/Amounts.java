package dev.warptable.battle.rules;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.rules.bound.BoundRule;
import dev.warptable.battle.rules.entry.Amount;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Duels;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Duellist;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out amounts at one moment of play.
 *
 * @param bearer the model that has the rule, which also stands for the affected model when a whole unit is asked about
 */
public record Amounts(RuleContext context, @Nullable ModelCard bearer) {
    public int of(Amount amount) {
        if (amount.isFixed()) {
            return amount.number();
        }
        int measured = measure(amount) - (amount.less() == null ? 0 : of(amount.less()));
        int value = measured * Objects.requireNonNullElse(amount.times(), 1) + amount.number();
        return Math.min(
                Objects.requireNonNullElse(amount.atMost(), ArmyLimits.STAT),
                Math.max(Objects.requireNonNullElse(amount.atLeast(), -ArmyLimits.STAT), value));
    }

    private int measure(Amount amount) {
        Battle battle = context.battle();
        if (amount.count() != null) {
            return switch (amount.count()) {
                case MODELS -> models(amount).size();
                case UNITS ->
                    (int) models(amount).stream().map(battle::unitOf).distinct().count();
                case FIGHT_WOUNDS -> lostInFight(models(amount));
                case STATUSES ->
                    models(amount).stream()
                            .map(battle::unitOf)
                            .distinct()
                            .mapToInt(unit -> battle.state(unit).getStatusesCount())
                            .sum();
                case OUTSIDE_SUPPORT -> ofDuellists(amount, Duellist::getSupport);
                case HITS -> ofDuellists(amount, duellist -> duellist.getBlows().getHits());
                case MISSES ->
                    ofDuellists(amount, duellist -> duellist.getBlows().getMisses());
                case BATTLE_TURNS -> battle.turn().getBattleTurn();
            };
        }
        int highest = 0;
        for (ModelCard model : models(amount)) {
            highest = Math.max(
                    highest,
                    amount.mark() != null
                            ? battle.effects().count(battle.unitOf(model), amount.mark())
                            : amount.stat() == null
                                    ? x(model, Objects.requireNonNull(amount.rule()))
                                    : characteristic(model, amount.stat(), amount.now()));
        }
        return highest;
    }

    private int lostInFight(List<ModelCard> models) {
        Battle battle = context.battle();
        Combat combat = context.combat() == 0
                ? Combat.getDefaultInstance()
                : battle.get(context.combat()).getCombat();
        int lost = 0;
        for (int i = 0; i < combat.getWoundsCount(); i++) {
            ModelCard model = battle.lineup().model(combat.getModels(i));
            lost += models.contains(model)
                    ? Math.max(0, combat.getWounds(i) - battle.state(model).getWounds())
                    : 0;
        }
        return lost;
    }

    private int ofDuellists(Amount amount, ToIntFunction<Duellist> tally) {
        return models(amount).stream()
                .map(new Duels(context.battle())::of)
                .mapToInt(tally)
                .sum();
    }

    private int characteristic(ModelCard model, Stat stat, boolean now) {
        if (!now) {
            return model.base(stat);
        } else if (stat == Stat.W) {
            return context.battle().state(model).getWounds();
        }
        return CurrentStats.of(context.sideOf(model), stat).value();
    }

    private int x(ModelCard model, String rule) {
        String key = Names.key(rule);
        return Stream.concat(
                        model.rules().rules().stream(), context.battle().granted().on(context.battle(), model).stream())
                .filter(each -> each.key().equals(key))
                .mapToInt(BoundRule::x)
                .max()
                .orElse(0);
    }

    private List<ModelCard> models(Amount amount) {
        Battle battle = context.battle();
        ModelCard own = context.self().model();
        List<ModelCard> models = new ArrayList<>(
                switch (amount.whose()) {
                    case MODEL -> one(own == null ? bearer : own);
                    case BEARER -> one(bearer);
                    case OTHER_MODEL -> one(context.other().model());
                    case UNIT -> context.self().members(battle);
                    case OTHER -> context.other().members(battle);
                    case COMBAT -> context.enemiesInCombat().members(battle);
                    case SIDE -> context.sideInCombat().members(battle);
                    case FRIENDS -> onTable(true, amount.within());
                    case ENEMIES -> onTable(false, amount.within());
                });
        models.removeIf(model -> !new FilterTest(battle).admits(amount.only(), model));
        return models;
    }

    private static List<ModelCard> one(@Nullable ModelCard model) {
        return model == null ? Lineup.NO_MODELS : List.of(model);
    }

    private List<ModelCard> onTable(boolean friends, int inches) {
        Battle battle = context.battle();
        UnitCard unit = context.self().unit();
        if (unit == null) {
            return Lineup.NO_MODELS;
        }
        List<ModelCard> models =
                new ArrayList<>(battle.lineup().rules().models(friends ? unit.seat() : Battle.enemyOf(unit.seat())));
        models.removeIf(model -> !battle.isPresent(model)
                || !battle.isStanding(model)
                || (inches > 0 && gapTo(model, unit) > inches * Plane.INCH));
        return models;
    }

    private double gapTo(ModelCard model, UnitCard unit) {
        Battle battle = context.battle();
        ModelCard own = context.self().model();
        return own != null && battle.isPresent(own) ? battle.gap(model, own) : battle.gap(model, unit);
    }
}
