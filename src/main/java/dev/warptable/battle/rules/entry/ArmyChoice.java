package dev.warptable.battle.rules.entry;

import dev.warptable.battle.pack.limits.PackLimits;
import java.util.List;
import java.util.stream.Stream;

/**
 * Something that is chosen once for a whole army, such as its Rite of War. What the chosen options give reaches only the
 * models that have the entry with the choice.
 *
 * @param least how many options must be taken. Where that is one and the army names none, it has the first
 * @param most how many may be taken, which is at least one
 * @param ifFewest what it gives besides, when just {@code least} are taken
 */
public record ArmyChoice(String name, List<Option> options, int least, int most, List<String> ifFewest) {
    private static final int MOST_TAKEN = 5;

    /**
     * One answer. An army has taken it when it names it, or anything that it gives or mentions.
     *
     * @param gives rules, reactions and Gambits; with none, what goes by its own name
     * @param mentions what a list builder lists with it, though no model has that from the start
     */
    public record Option(String name, List<String> gives, List<String> mentions) {
        public Option {
            name = PackLimits.name("name", name);
            gives = gives.isEmpty() ? List.of(name) : PackLimits.names("gives", gives);
            mentions = PackLimits.names("mentions", mentions);
        }

        public Stream<String> names() {
            return Stream.of(List.of(name), gives, mentions).flatMap(List::stream);
        }
    }

    public ArmyChoice {
        name = PackLimits.name("name", name);
        PackLimits.count("options", options, 1, PackLimits.SHORT_LIST);
        PackLimits.within("least", least, 0, Math.min(options.size(), MOST_TAKEN));
        most = most == 0 ? Math.max(1, least) : most;
        PackLimits.within("most", most, Math.max(1, least), MOST_TAKEN);
        ifFewest = PackLimits.names("ifFewest", ifFewest);
    }

    /** All that it may give. */
    public Stream<String> gifts() {
        return Stream.concat(options.stream().flatMap(option -> option.gives().stream()), ifFewest.stream());
    }
}
