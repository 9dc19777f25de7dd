package dev.warptable.battle.state;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.pack.Mission;
import dev.warptable.proto.battle.Award;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Objective;
import dev.warptable.proto.battle.ObjectiveScored;
import dev.warptable.proto.battle.Side;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Awards victory points. */
public final class Scores {
    private Scores() {}

    public static void add(Battle battle, int seat, Award award, int points, int unit, int marker) {
        Side side = battle.side(seat);
        boolean doubled = side.getCounterOffensive() && (award == Award.AWARD_MARKER || award == Award.AWARD_VANGUARD);
        int gained = doubled ? 2 * points : points;
        if (gained > 0) {
            battle.put(side.toBuilder().setVictoryPoints(side.getVictoryPoints() + gained));
            battle.emit(BattleEvent.newBuilder()
                    .setScored(ObjectiveScored.newBuilder()
                            .setSeat(seat)
                            .setAward(award)
                            .setPoints(gained)
                            .setUnit(unit)
                            .setObjective(marker)));
        }
    }

    /** Awards the points for destroying a unit. A character that had joined a unit counts by itself. */
    public static void forDestroying(Battle battle, UnitCard victim) {
        int seat = Battle.enemyOf(victim.seat());
        Mission mission = battle.lineup().mission();
        add(battle, seat, Award.AWARD_KILL, discounted(mission.killPoints(), victim), victim.id(), 0);
        if (victim.hasRole("High Command")) {
            once(battle, Award.AWARD_SLAY_THE_WARLORD, mission.bonuses().slayTheWarlord(), victim);
        }
        if (victim.hasRole("Lord of War") || victim.hasRole("Warlord")) {
            once(battle, Award.AWARD_GIANT_KILLER, mission.bonuses().giantKiller(), victim);
        }
        if (battle.turn().getBattleTurn() == 1 && battle.activeSeat() == seat) {
            once(battle, Award.AWARD_FIRST_STRIKE, mission.bonuses().firstStrike(), victim);
        }
    }

    private static void once(Battle battle, Award award, int points, UnitCard victim) {
        Side side = battle.side(Battle.enemyOf(victim.seat()));
        if (points > 0 && !side.getAwardsList().contains(award)) {
            battle.put(side.toBuilder().addAwards(award));
            add(battle, side.getSeat(), award, discounted(points, victim), victim.id(), 0);
        }
    }

    /** Awards Vanguard's points for driving a unit from these markers. Each marker scores once in a player turn. */
    public static void vanguard(Battle battle, UnitCard victor, UnitCard victim, List<Integer> markers) {
        Optional<Integer> points = majority(battle.present(victor), Rule.VANGUARD);
        for (int id : markers) {
            Objective marker = battle.get(id).getObjective();
            if (points.isPresent() && !marker.getVanguardScored()) {
                battle.put(
                        id,
                        BattleEntity.newBuilder()
                                .setObjective(marker.toBuilder().setVanguardScored(true)));
                add(battle, victor.seat(), Award.AWARD_VANGUARD, discounted(points.get(), victim), victor.id(), id);
            }
        }
    }

    private static int discounted(int points, UnitCard victim) {
        int expendable = victim.models().stream()
                .mapToInt(model -> model.rules().x(Rule.EXPENDABLE))
                .min()
                .orElse(0);
        return Math.min(points, Math.max(1, points - expendable));
    }

    /** The rule's lowest X, if most of the models have it. */
    public static Optional<Integer> majority(List<ModelCard> models, Rule rule) {
        List<Integer> values = models.stream()
                .filter(model -> model.rules().has(rule))
                .map(model -> model.rules().x(rule))
                .toList();
        return values.size() * 2 > models.size() ? Optional.of(Collections.min(values)) : Optional.empty();
    }
}
