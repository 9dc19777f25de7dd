package dev.warptable.battle;

import dev.warptable.battle.harm.Allocation;
import dev.warptable.battle.movement.Deployment;
import dev.warptable.battle.movement.Moves;
import dev.warptable.battle.movement.Reposition;
import dev.warptable.battle.movement.Reserves;
import dev.warptable.battle.pack.BattleContent;
import dev.warptable.battle.psychic.Casting;
import dev.warptable.battle.psychic.Nullify;
import dev.warptable.battle.psychic.Powers;
import dev.warptable.battle.reaction.Windows;
import dev.warptable.battle.report.Narrator;
import dev.warptable.battle.report.Queries;
import dev.warptable.battle.shooting.Attacks;
import dev.warptable.battle.shooting.ReturnFire;
import dev.warptable.battle.shooting.Shooting;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Lineup;
import dev.warptable.battle.state.Response;
import dev.warptable.battle.turn.Opening;
import dev.warptable.battle.turn.Turns;
import dev.warptable.engine.Choice;
import dev.warptable.engine.Draft;
import dev.warptable.engine.Entities;
import dev.warptable.engine.Flow;
import dev.warptable.engine.Procedure;
import dev.warptable.engine.Rules;
import dev.warptable.proto.Event;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import dev.warptable.proto.battle.Trigger;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The battle's procedures, bound to one match's content. */
public final class BattleRules implements Rules<Battle> {
    private static final Response POWERS = new Powers();
    private static final Map<Trigger, List<Response>> RESPONSES = new EnumMap<>(Map.of(
            Trigger.TRIGGER_START_PHASE, List.of(POWERS),
            Trigger.TRIGGER_SELECTED_TO_MOVE, List.of(POWERS),
            Trigger.TRIGGER_ENEMY_MOVED, List.of(new Reposition()),
            Trigger.TRIGGER_SHOT_AT, List.of(new ReturnFire(), POWERS),
            Trigger.TRIGGER_SHOOTING, List.of(POWERS),
            Trigger.TRIGGER_CASUALTIES, List.of(POWERS),
            Trigger.TRIGGER_RESISTANCE_FAILED, List.of(new Nullify())));

    private final Lineup lineup;
    private final Opening opening;
    private final Narrator narrator;

    public BattleRules(BattleContent content) {
        lineup = new Lineup(content);
        opening = new Opening(lineup);
        narrator = new Narrator(lineup);
    }

    public Lineup lineup() {
        return lineup;
    }

    @Override
    public List<String> seatNames() {
        return Lineup.SEAT_NAMES;
    }

    @Override
    public List<Procedure<Battle>> procedures() {
        return Stream.concat(
                        Stream.of(
                                Deployment.PROCEDURE,
                                Deployment.READY,
                                Turns.PROCEDURE,
                                Reserves.PROCEDURE,
                                Moves.PROCEDURE,
                                Shooting.PROCEDURE,
                                Attacks.PROCEDURE,
                                Allocation.PROCEDURE,
                                Casting.PROCEDURE),
                        Windows.procedures().stream())
                .toList();
    }

    @Override
    public Battle context(Draft draft, Flow<Battle> flow) {
        return new Battle(draft, flow, lineup, RESPONSES);
    }

    @Override
    public void begin(Battle battle) {
        opening.lay(battle);
        battle.flow().call(lineup.mission().deployed() ? Deployment.READY : Deployment.PROCEDURE, 0);
        battle.flow().call(Turns.PROCEDURE, 0);
    }

    @Override
    public void concede(Battle battle, int seat) {
        int winner = Battle.enemyOf(seat);
        battle.draft()
                .finish(
                        List.of(winner),
                        seatNames().get(winner) + " wins, as " + seatNames().get(seat) + " conceded.");
    }

    @Override
    public Report query(Battle battle, int viewer, Query query, @Nullable Choice choice) {
        return Queries.answer(battle, query, choice);
    }

    @Override
    public String narrate(Event event, Entities table) {
        return narrator.narrate(event);
    }
}
