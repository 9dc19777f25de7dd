package dev.warptable.engine;

import dev.warptable.proto.ChoiceParameter;
import dev.warptable.proto.EntitiesParameter;
import dev.warptable.proto.NumberParameter;
import dev.warptable.proto.Parameter;
import dev.warptable.proto.PlacementParameter;
import dev.warptable.proto.table.Point;
import java.util.List;

/** The four kinds of parameter that an option can have. */
public final class Parameters {
    private Parameters() {}

    public static Parameter number(String name, String label, int min, int max, int preset) {
        return named(name, label)
                .setNumber(NumberParameter.newBuilder().setMin(min).setMax(max).setPreset(preset))
                .build();
    }

    public static Parameter choice(String name, String label, List<String> choices) {
        return named(name, label)
                .setChoice(ChoiceParameter.newBuilder().addAllChoices(choices))
                .build();
    }

    public static Parameter entity(String name, String label, List<Integer> candidates) {
        return entities(name, label, candidates, 1, 1);
    }

    public static Parameter entities(String name, String label, List<Integer> candidates, int min, int max) {
        return named(name, label)
                .setEntities(EntitiesParameter.newBuilder()
                        .addAllCandidates(candidates)
                        .setMin(min)
                        .setMax(Math.min(max, candidates.size())))
                .build();
    }

    public static Parameter placement(String name, String label, Point min, Point max, Point preset) {
        return named(name, label)
                .setPlacement(
                        PlacementParameter.newBuilder().setMin(min).setMax(max).setPreset(preset))
                .build();
    }

    private static Parameter.Builder named(String name, String label) {
        return Parameter.newBuilder().setName(name).setLabel(label);
    }
}
