package dev.warptable.battle.scoring;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.pack.Mission;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Award;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Objective;
import dev.warptable.proto.battle.ObjectiveScored;
import dev.warptable.proto.battle.Side;
import java.util.List;

/** Awards victory points. */
public final class Scores {
    private Scores() {}

    /** Awards points that no unit's rules can change. */
    public static void add(Battle battle, int seat, Award award, int points) {
        add(battle, seat, award, ModifiedStat.plain(points), 0, 0);
    }

    public static void add(Battle battle, int seat, Award award, ModifiedStat points, int unit, int marker) {
        Side side = battle.side(seat);
        boolean doubled = side.getCounterOffensive() && (award == Award.AWARD_MARKER || award == Award.AWARD_VANGUARD);
        ModifiedStat gained = doubled ? points.plus("Counter Offensive", points.value()) : points;
        if (gained.value() > 0) {
            battle.put(side.toBuilder().setVictoryPoints(side.getVictoryPoints() + gained.value()));
            battle.emit(BattleEvent.newBuilder()
                    .setScored(ObjectiveScored.newBuilder()
                            .setSeat(seat)
                            .setAward(award)
                            .setPoints(gained.value())
                            .setBase(gained.base())
                            .addAllModifiers(gained.modifiers())
                            .setUnit(unit)
                            .setObjective(marker)));
        }
    }

    /** Awards the points for destroying a unit. A character that had joined a unit counts by itself. */
    public static void forDestroying(Battle battle, UnitCard victim) {
        int seat = Battle.enemyOf(victim.seat());
        Mission mission = battle.lineup().mission();
        add(battle, seat, Award.AWARD_KILL, bounty(battle, mission.killPoints(), victim), victim.id(), 0);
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
            add(battle, side.getSeat(), award, bounty(battle, points, victim), victim.id(), 0);
        }
    }

    /** Awards what the victor's rules give for driving a unit from these markers. Each marker scores once in a player turn. */
    public static void forClearing(Battle battle, UnitCard victor, UnitCard victim, List<Integer> markers) {
        int points = RuleContext.of(battle, victor, battle.present(victor))
                .against(victim)
                .value(Quantity.CLEARING_POINTS, 0);
        for (int id : markers) {
            Objective marker = battle.get(id).getObjective();
            if (points > 0 && !marker.getCleared()) {
                battle.put(
                        id,
                        BattleEntity.newBuilder()
                                .setObjective(marker.toBuilder().setCleared(true)));
                add(battle, victor.seat(), Award.AWARD_VANGUARD, bounty(battle, points, victim), victor.id(), id);
            }
        }
    }

    /** The points as the victim's rules make them, which is at least 1 of any that are due. */
    private static ModifiedStat bounty(Battle battle, int points, UnitCard victim) {
        if (points == 0) {
            return ModifiedStat.plain(0);
        }
        ModifiedStat bounty = RuleContext.of(battle, victim, victim.models()).explain(Quantity.BOUNTY, points);
        return bounty.value() > 0 ? bounty : ModifiedStat.plain(points).setTo(bounty.lastSource(), 1);
    }
}
