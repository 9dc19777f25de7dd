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
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;

/** A Blast marker: centred on the target model where it covers most, and scattered once for a weapon's misses. */
final class Blast {
    private static final int DEGREES = 360;

    private final Battle battle;
    private final Loadout loadout;
    private final Sight sight;
    private final int radius;
    private final List<ModelCard> bestFirst;

    Blast(Battle battle, UnitCard target, Loadout loadout) {
        this.battle = battle;
        this.loadout = loadout;
        this.sight = new Sight(battle);
        this.radius = loadout.rules().x(Rule.BLAST) * Plane.INCH / 2;
        List<ModelCard> models = battle.standing(target);
        Map<ModelCard, Long> covered = models.stream()
                .collect(Collectors.toMap(
                        model -> model,
                        model -> touched(models, new Disc(battle.place(model), radius))
                                .count()));
        this.bestFirst = models.stream()
                .sorted(Comparator.comparingLong(model -> -covered.getOrDefault(model, 0L)))
                .toList();
    }

    void land(ModelCard shooter, Volley.Salvo salvo, BiConsumer<UnitCard, Hit> onHit) {
        int range = loadout.mode().profile().range() * Plane.INCH;
        ModelCard aimedAt = bestFirst.stream()
                .filter(model -> battle.gap(shooter, model) <= range && sight.sees(shooter, model))
                .findFirst()
                .orElseGet(() ->
                        Collections.min(bestFirst, Comparator.comparingDouble(model -> battle.gap(shooter, model))));
        Coordinate centre = battle.place(aimedAt);
        strike(centre, salvo.hits(), onHit);
        if (salvo.misses() > 0) {
            Roll.Builder distance = Rolls.start(shooter.seat(), 0).setLabel("inches");
            Roll.Builder bearing =
                    Rolls.start(shooter.seat(), 0).setSides(DEGREES).setLabel("degrees");
            int inches = Rolls.add(battle, distance);
            Coordinate scattered = Plane.along(centre, Math.toRadians(Rolls.add(battle, bearing)), inches * Plane.INCH);
            Rolls.report(
                    battle,
                    DiceRolled.newBuilder()
                            .setKind(RollKind.ROLL_KIND_SCATTER)
                            .setUnit(shooter.unit().id())
                            .setCause(loadout.mode().name()),
                    distance,
                    bearing);
            strike(scattered, Collections.nCopies(salvo.misses(), Hit.PLAIN), onHit);
        }
    }

    private void strike(Coordinate centre, List<Hit> hits, BiConsumer<UnitCard, Hit> onHit) {
        Disc marker = new Disc(centre, radius);
        for (UnitCard unit : battle.lineup().units()) {
            if (!hits.isEmpty() && battle.onTable(unit)) {
                touched(battle.standing(unit), marker).forEach(model -> hits.forEach(hit -> onHit.accept(unit, hit)));
            }
        }
    }

    private Stream<ModelCard> touched(List<ModelCard> models, Disc marker) {
        return models.stream().filter(model -> battle.base(model).gapTo(marker) <= 0);
    }
}
