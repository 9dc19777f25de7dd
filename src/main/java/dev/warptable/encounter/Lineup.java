package dev.warptable.encounter;

import dev.warptable.encounter.setup.Layout;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/**
 * Where an encounter is played, and who can be in it.
 *
 * @param party one character for each player, in order of seat
 * @param bestiary whom the game master can add by name; it holds all of the layout's cast
 */
public record Lineup<C>(Layout layout, List<Recruit<C>> party, List<Recruit<C>> bestiary) {
    public static <F, C> Lineup<C> of(
            Layout layout, List<F> party, Collection<F> bestiary, Function<F, Recruit<C>> recruit) {
        return new Lineup<>(
                layout,
                party.stream().map(recruit).toList(),
                bestiary.stream().map(recruit).toList());
    }
}
