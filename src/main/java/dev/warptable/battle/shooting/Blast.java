package dev.warptable.battle.shooting;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.field.Sight;
import dev.warptable.battle.geometry.Disc;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.Rolls;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.table.Roll;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;

/** A fire group's Blast marker, centred on the target model in range and sight where it covers most. */
final class Blast {
    private static final int DEGREES = 360;

    private final Battle battle;
    private final UnitCard attacker;
    private final String weapon;
    private final int radius;
    private final Coordinate centre;
    private final BiConsumer<UnitCard, Hit> onHit;

    Blast(Battle battle, List<ModelCard> shooters, UnitCard target, Loadout loadout, BiConsumer<UnitCard, Hit> onHit) {
        this.battle = battle;
        this.attacker = battle.unitOf(shooters.get(0));
        this.weapon = loadout.mode().name();
        this.radius = loadout.rules().x(Rule.BLAST) * Plane.INCH / 2;
        this.onHit = onHit;
        Sight sight = new Sight(battle);
        int range = loadout.mode().profile().range() * Plane.INCH;
        List<ModelCard> models = battle.standing(target);
        List<ModelCard> inRange = models.stream()
                .filter(model -> shooters.stream().anyMatch(shooter -> battle.gap(shooter, model) <= range))
                .toList();
        List<ModelCard> seen = inRange.stream()
                .filter(model -> shooters.stream().anyMatch(shooter -> sight.sees(shooter, model)))
                .toList();
        this.centre = battle.place(Collections.max(
                !seen.isEmpty() ? seen : !inRange.isEmpty() ? inRange : models,
                Comparator.comparingLong(
                        model -> touched(models, battle.place(model)).count())));
    }

    void land(List<Hit> hits) {
        strike(centre, hits);
    }

    /** The marker moves by so many D6 inches in a random direction, and hits whatever is then under it so many times. */
    void scatter(int dice, int times) {
        Roll.Builder distance = Rolls.start(attacker.seat(), 0).setLabel("inches");
        Roll.Builder bearing = Rolls.start(attacker.seat(), 0).setSides(DEGREES).setLabel("degrees");
        int inches = 0;
        for (int i = 0; i < dice; i++) {
            inches += Rolls.add(battle, distance);
        }
        Coordinate scattered = Plane.along(centre, Math.toRadians(Rolls.add(battle, bearing)), inches * Plane.INCH);
        Rolls.report(
                battle,
                DiceRolled.newBuilder()
                        .setKind(RollKind.ROLL_KIND_SCATTER)
                        .setUnit(attacker.id())
                        .setCause(weapon),
                distance,
                bearing);
        strike(scattered, Hit.plain(times));
    }

    private void strike(Coordinate place, List<Hit> hits) {
        for (UnitCard unit : battle.lineup().units()) {
            if (!hits.isEmpty() && battle.onTable(unit)) {
                touched(battle.standing(unit), place).forEach(model -> hits.forEach(hit -> onHit.accept(unit, hit)));
            }
        }
    }

    private Stream<ModelCard> touched(List<ModelCard> models, Coordinate place) {
        Disc marker = new Disc(place, radius);
        return models.stream().filter(model -> battle.base(model).gapTo(marker) <= 0);
    }
}
