package dev.warptable.encounter;

import dev.warptable.encounter.setup.OpeningScene;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/**
 * Where an encounter is played, and who can be in it.
 *
 * @param party one character for each player, in order of seat
 * @param bestiary whom the game master can add by name; it holds all of the layout's cast
 */
public record EncounterContent<C>(
        OpeningScene layout, List<ReadyCharacter<C>> party, List<ReadyCharacter<C>> bestiary) {
    public static <F, C> EncounterContent<C> of(
            OpeningScene layout, List<F> party, Collection<F> bestiary, Function<F, ReadyCharacter<C>> recruit) {
        return new EncounterContent<>(
                layout,
                party.stream().map(recruit).toList(),
                bestiary.stream().map(recruit).toList());
    }
}
