package dev.warptable.battle.movement;

import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.pack.DeploymentMap;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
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
import org.locationtech.jts.geom.Coordinate;

/** Choosing the deployment map, and who has which zone. */
final class ZoneSelection {
    private static final String VERB = "zone/";

    private ZoneSelection() {}

    static void rollMap(Battle battle) {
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
    static boolean areChosen(Battle battle) {
        return battle.lineup().mission().maps().size() > 1;
    }

    /** For the winner of the roll-off. */
    static void ask(Battle battle, int unused, Offers offers) {
        if (areChosen(battle)) {
            offers.ask(battle.reactiveSeat(), "Choose your deployment zone.");
            for (int seat = 0; seat < Lineup.SEAT_NAMES.size(); seat++) {
                Coordinate middle =
                        Plane.centre(battle.deploymentZone(seat).outline().corners());
                offers.add(
                        VERB + seat,
                        0,
                        "The zone round (" + Math.round(middle.x / Plane.INCH) + "\", "
                                + Math.round(middle.y / Plane.INCH) + "\")");
            }
        }
    }

    static void choose(Battle battle, int unused, Choice choice) {
        battle.put(battle.turn().toBuilder()
                .setFirstZone(Integer.parseInt(choice.verb().substring(VERB.length())) ^ battle.reactiveSeat()));
    }

    static void mark(Battle battle, int unused) {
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
