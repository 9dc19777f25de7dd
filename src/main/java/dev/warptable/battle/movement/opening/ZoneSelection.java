package dev.warptable.battle.movement.opening;

import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.DeploymentMap;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.Entity;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.MapChosen;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.table.Piece;
import dev.warptable.proto.table.Roll;
import java.util.List;
import java.util.stream.IntStream;

/** Choosing the deployment map, and who has which zone. */
public final class ZoneSelection {
    private static final String VERB = "zone/";

    private ZoneSelection() {}

    public static void rollMap(Battle battle) {
        List<DeploymentMap> maps = battle.lineup().content().maps();
        if (maps.size() > 1) {
            Roll.Builder roll = Rolls.start(0, 0);
            int face = Rolls.add(battle, roll);
            int map = IntStream.range(0, maps.size())
                    .filter(index -> maps.get(index).faces().contains(face))
                    .findFirst()
                    .orElseThrow();
            Rolls.report(battle, DiceRolled.newBuilder().setKind(RollKind.ROLL_KIND_MAP), roll);
            battle.put(battle.turn().toBuilder().setMap(map));
            battle.emit(BattleEvent.newBuilder()
                    .setMapChosen(MapChosen.newBuilder().setName(maps.get(map).name())));
        }
    }

    /** The players roll off for zones where the mission offers several maps, even if they agreed on one. */
    public static boolean areRolledFor(Battle battle) {
        return battle.lineup().mission().maps().size() > 1;
    }

    /** The winner of the roll-off, who is not the Active player, has the map's first zone. */
    public static void allot(Battle battle, int unused) {
        if (areRolledFor(battle)) {
            giveWinner(battle, 0);
        }
    }

    /** Answers a stored match that waits for the winner to pick a zone, as version 1 of the rules had it. */
    public static void choose(Battle battle, int unused, Choice choice) {
        giveWinner(battle, Integer.parseInt(choice.verb().substring(VERB.length())));
    }

    private static void giveWinner(Battle battle, int zone) {
        battle.put(battle.turn().toBuilder().setFirstZone(zone ^ battle.reactiveSeat()));
    }

    public static void mark(Battle battle, int unused) {
        for (int seat = 0; seat < Lineup.SEAT_NAMES.size(); seat++) {
            Piece.Builder piece = Piece.newBuilder()
                    .setKind("zone")
                    .setName(Lineup.SEAT_NAMES.get(seat) + " deployment zone")
                    .setSeat(seat);
            battle.deploymentZone(seat).border().forEach(corner -> piece.addOutline(Plane.point(corner)));
            battle.draft()
                    .put(Entity.newBuilder()
                            .setId(battle.draft().freeId(Audience.EVERYONE))
                            .setPiece(piece)
                            .build());
        }
    }
}
