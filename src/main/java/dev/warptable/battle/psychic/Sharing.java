package dev.warptable.battle.psychic;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.Amounts;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.proto.battle.LastingEffect;
import dev.warptable.proto.battle.Tweak;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One way to share out the points of an {@link Effect.Share}: the gain of each of its characteristics, in order. */
record Sharing(Effect.Share effect, List<Integer> gains) {
    /** Every way that uses as many points as can be used. The first gives most to the first characteristic. */
    static List<Sharing> all(Battle battle, EffectUse use, Effect.Share effect) {
        ModelCard bearer =
                new EffectOwner(battle, use).bearers().stream().findFirst().orElse(null);
        int points = Math.min(
                new Amounts(RuleContext.of(battle, use.target()), bearer).of(effect.points()),
                effect.atMost() * effect.among().size());
        return points <= 0
                ? List.of()
                : ways(points, effect.among().size(), effect.atMost())
                        .map(gains -> new Sharing(effect, gains))
                        .toList();
    }

    private static Stream<List<Integer>> ways(int points, int parts, int most) {
        if (parts == 0) {
            return points == 0 ? Stream.of(List.of()) : Stream.empty();
        }
        return Stream.iterate(Math.min(points, most), first -> first >= 0, first -> first - 1)
                .flatMap(first -> ways(points - first, parts - 1, most)
                        .map(rest ->
                                Stream.concat(Stream.of(first), rest.stream()).toList()));
    }

    private Stream<Tweak> tweaks() {
        return IntStream.range(0, gains.size())
                .filter(i -> gains.get(i) > 0)
                .mapToObj(i -> Tweak.newBuilder()
                        .setStat(effect.among().get(i).name())
                        .setAmount(gains.get(i))
                        .build());
    }

    /** Such as "WS +2, A +1". */
    String label() {
        return tweaks().map(tweak -> tweak.getStat() + " +" + tweak.getAmount()).collect(Collectors.joining(", "));
    }

    void apply(Battle battle, EffectUse use) {
        tweaks().forEach(tweak -> battle.effects()
                .add(LastingEffect.newBuilder()
                        .setPower(use.origin().name())
                        .setSeat(use.origin().unit().seat())
                        .setTarget(use.target().id())
                        .setDuration(effect.until())
                        .setTweak(tweak)));
        use.reportChoice(battle, label());
    }
}
