package dev.warptable.battle.state;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.pack.Effect;
import dev.warptable.engine.state.Draft;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.EffectEnded;
import dev.warptable.proto.battle.LastingEffect;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.Reroll;
import dev.warptable.proto.battle.Tweak;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Predicate;

/** The lasting effects of a battle. */
public final class LastingEffects {
    /** A lasting effect's entity together with its definition. */
    public record Active(int id, LastingEffect state, Effect effect) {}

    private static final List<Active> NONE = Lineup.plainList(List.of());

    private final Battle battle;

    LastingEffects(Battle battle) {
        this.battle = battle;
    }

    /** Returns the effects whose packed fields pass the test. No other loose entity has packed fields. */
    private List<Active> where(LongPredicate test) {
        List<Active> found = NONE;
        Draft draft = battle.draft();
        for (int id = battle.lineup().firstLooseId(); id < draft.publicIdLimit(); id++) {
            long packed = draft.packedFields(id);
            if (packed != 0 && test.test(packed)) {
                LastingEffect state = battle.get(id).getEffect();
                found = found.isEmpty() ? new ArrayList<>(2) : found;
                found.add(new Active(id, state, definition(state)));
            }
        }
        return found;
    }

    private List<Active> allOn(UnitCard unit) {
        return where(packed -> PackedEntity.upperHalf(packed) == unit.id());
    }

    private List<Active> lasting(Duration duration) {
        return where(packed -> PackedEntity.lowerHalf(packed) == duration.getNumber());
    }

    private Effect definition(LastingEffect state) {
        if (!state.hasTweak()) {
            return battle.lineup().power(state.getPower()).effects().get(state.getPart());
        }
        Tweak tweak = state.getTweak();
        return tweak.getStat().isEmpty()
                ? new Effect.SecondChance(tweak.getReroll(), state.getDuration())
                : new Effect.Modify(Stat.valueOf(tweak.getStat()), tweak.getAmount(), null, false, state.getDuration());
    }

    public boolean impose(UnitCard unit, Effect.Condition condition) {
        return anyOn(unit, effect -> effect instanceof Effect.Impose impose && impose.condition() == condition);
    }

    public boolean reroll(UnitCard unit, Reroll rolls) {
        return anyOn(unit, effect -> effect instanceof Effect.SecondChance chance && chance.rolls() == rolls);
    }

    private boolean anyOn(UnitCard unit, Predicate<Effect> test) {
        for (Active active : allOn(unit)) {
            if (test.test(active.effect())) {
                return true;
            }
        }
        return false;
    }

    /** Moves a unit's effects to the character that takes over what is left of it. */
    public void transfer(UnitCard from, UnitCard to) {
        for (Active active : allOn(from)) {
            battle.put(
                    active.id(),
                    BattleEntity.newBuilder()
                            .setEffect(active.state().toBuilder().setTarget(to.id())));
        }
    }

    /** Returns the effects on a unit. A power that two Psykers keep on it is listed once. */
    public List<Active> on(UnitCard unit) {
        List<Active> effects = allOn(unit);
        for (int i = effects.size() - 1; i > 0; i--) {
            LastingEffect later = effects.get(i).state();
            if (effects.subList(0, i).stream().anyMatch(earlier -> samePart(earlier.state(), later))) {
                effects.remove(i);
            }
        }
        return effects;
    }

    private static boolean samePart(LastingEffect a, LastingEffect b) {
        return !a.hasTweak() && a.getPart() == b.getPart() && a.getPower().equals(b.getPower());
    }

    public void add(LastingEffect.Builder effect) {
        battle.create(BattleEntity.newBuilder().setEffect(effect));
    }

    public void expire(Duration duration) {
        end(lasting(duration), effect -> true, false);
    }

    public void expireAtTurnOf(int seat) {
        end(lasting(Duration.DURATION_NEXT_TURN), effect -> effect.getSeat() == seat, false);
    }

    /** Ends at once what was manifested by models that have left the table, and what lay on destroyed units. */
    public void cancelOrphans() {
        end(
                where(packed -> true),
                effect -> effect.getFocus() != 0
                        && !battle.isPresent(battle.lineup().model(effect.getFocus())),
                true);
        end(
                where(packed ->
                        battle.isAt(battle.lineup().unit(PackedEntity.upperHalf(packed)), Location.LOCATION_DESTROYED)),
                effect -> true,
                false);
    }

    private void end(List<Active> among, Predicate<LastingEffect> ends, boolean cancelled) {
        EffectEnded told = EffectEnded.getDefaultInstance();
        for (Active active : among) {
            LastingEffect effect = active.state();
            if (ends.test(effect)) {
                battle.draft().remove(active.id());

                EffectEnded ended = EffectEnded.newBuilder()
                        .setPower(effect.getPower())
                        .setTarget(effect.getTarget())
                        .setCancelled(cancelled)
                        .build();
                if (!ended.equals(told)) {
                    battle.emit(BattleEvent.newBuilder().setEffectEnded(ended));
                    told = ended;
                }
            }
        }
    }
}
