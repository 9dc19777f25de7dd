package dev.warptable.battle.state;

import dev.warptable.battle.army.Stat;
import dev.warptable.battle.pack.Effect;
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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The lasting effects of a battle. */
public final class Effects {
    /** A lasting effect's entity together with its definition. */
    public record Active(int id, LastingEffect state, Effect effect) {}

    private final Battle battle;
    private @Nullable List<Active> cached;

    Effects(Battle battle) {
        this.battle = battle;
    }

    private List<Active> all() {
        if (cached == null) {
            List<Active> found = new ArrayList<>();
            for (int id : battle.loose(BattleEntity::hasEffect)) {
                LastingEffect state = battle.get(id).getEffect();
                found.add(new Active(id, state, definition(state)));
            }
            cached = found;
        }
        return cached;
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
        for (Active active : all()) {
            if (active.state().getTarget() == unit.id() && test.test(active.effect())) {
                return true;
            }
        }
        return false;
    }

    /** For a character that takes over what is left of the unit that it had joined. */
    public void transfer(UnitCard from, UnitCard to) {
        for (Active active : all()) {
            if (active.state().getTarget() == from.id()) {
                battle.put(
                        active.id(),
                        BattleEntity.newBuilder()
                                .setEffect(active.state().toBuilder().setTarget(to.id())));
            }
        }
        forget();
    }

    void forget() {
        cached = null;
    }

    /** Two Psykers may keep the same power on a unit; it counts once. */
    public List<Active> on(UnitCard unit) {
        List<Active> effects = List.of();
        for (Active active : all()) {
            if (active.state().getTarget() == unit.id()
                    && effects.stream().noneMatch(other -> samePart(other.state(), active.state()))) {
                effects = new ArrayList<>(effects);
                effects.add(active);
            }
        }
        return effects;
    }

    private static boolean samePart(LastingEffect a, LastingEffect b) {
        return !a.hasTweak() && a.getPart() == b.getPart() && a.getPower().equals(b.getPower());
    }

    public void add(LastingEffect.Builder effect) {
        battle.create(BattleEntity.newBuilder().setEffect(effect));
        cached = null;
    }

    public void expire(Duration duration) {
        end(effect -> effect.getDuration() == duration, false);
    }

    public void expireAtTurnOf(int seat) {
        end(effect -> effect.getDuration() == Duration.DURATION_NEXT_TURN && effect.getSeat() == seat, false);
    }

    /** Ends at once what was manifested by models that have left the table, and what lay on destroyed units. */
    public void cancelOrphans() {
        end(
                effect -> effect.getFocus() != 0
                        && !battle.get(effect.getFocus()).getModel().hasPosition(),
                true);
        end(effect -> battle.get(effect.getTarget()).getUnit().getLocation() == Location.LOCATION_DESTROYED, false);
    }

    private void end(Predicate<LastingEffect> ends, boolean cancelled) {
        EffectEnded told = EffectEnded.getDefaultInstance();
        for (Active active : all()) {
            LastingEffect effect = active.state();
            if (ends.test(effect)) {
                battle.draft().remove(active.id());
                cached = null;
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
