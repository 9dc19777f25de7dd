package dev.warptable.battle.report;

import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.pack.CoreRules;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.rules.bound.RuleDefinition;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.entry.WeaponFilter;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.Duration;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says what a power does from its definition, so that a pack's own powers need no text. */
final class PowerWording {
    private PowerWording() {}

    static String of(Power power) {
        if (power.text() != null) {
            return power.text();
        } else if (power.action() != null) {
            return "The unit makes a reaction like " + Names.of(power.action())
                    + power.effects().stream()
                            .map(effect -> ", and " + of(effect))
                            .collect(Collectors.joining()) + ".";
        }
        String effects = power.effects().stream().map(PowerWording::of).collect(Collectors.joining("; "));
        int range = power.target().range();
        int most = 1 + power.target().extra();
        return (most > 1 ? "Each of up to " + most + " targets" : "The target")
                + (range > 0 ? ", within " + range + "\", " : " ") + effects + "."
                + (power.halts() ? " Using it ends your unit's movement." : "");
    }

    private static String of(Effect effect) {
        return effect instanceof Effect.Lasting lasting
                ? lasting(lasting) + " " + until(lasting.until())
                : instant(effect);
    }

    private static String until(Duration duration) {
        return duration == Duration.DURATION_NEXT_TURN
                ? "until the caster's next turn"
                : "for this " + Names.of(duration).replace("sub ", "sub-");
    }

    private static String lasting(Effect.Lasting effect) {
        if (effect instanceof Effect.Modify modify) {
            return (modify.plus() == null ? "has " + "%+d".formatted(modify.by()) + " " + modify.stat() : plus(modify))
                    + (modify.manifesting() ? " when manifesting" : "");
        } else if (effect instanceof Effect.Ward ward) {
            return "has a " + ward.save() + "+ invulnerable save";
        } else if (effect instanceof Effect.ModifyWeapons modify) {
            return "has " + "%+d".formatted(modify.strength()) + " strength on its " + weapons(modify.only());
        } else if (effect instanceof Effect.Grant grant) {
            return "has " + grant.rule();
        } else if (effect instanceof Effect.GrantWeapons grant) {
            return "has " + grant.rule() + " on its " + weapons(grant.only());
        } else if (effect instanceof Effect.Impose impose) {
            return condition(impose.condition());
        } else if (effect instanceof Effect.SecondChance second) {
            return "re-rolls failed " + Names.of(second.rolls());
        } else if (effect instanceof Effect.Retaliate retaliate) {
            return "deals " + retaliate.hits() + " hits at strength " + retaliate.strength()
                    + " to each unit that hits it";
        }
        return "is under its effect";
    }

    private static String plus(Effect.Modify modify) {
        return "adds its " + modify.plus() + (modify.by() == 0 ? "" : " " + "%+d".formatted(modify.by())) + " to its "
                + modify.stat();
    }

    private static String condition(Effect.Ailment condition) {
        return switch (condition) {
            case NO_RUSH -> "cannot Rush";
            case NO_VOLLEY -> "fires no volley";
            case HARD_TO_HIT -> "can be shot at only with snap shots";
            case PERILOUS_STEPS -> "tests for dangerous terrain when it moves";
            case HINDERED_CHARGE -> "sets up at most 1\" and keeps the lower charge die";
            case COOLED_WEAPONS -> "has 1 less Overload on its weapons";
        };
    }

    private static String instant(Effect effect) {
        if (effect instanceof Effect.ClearStatuses) {
            return "loses all its statuses";
        } else if (effect instanceof Effect.RemoveStatus) {
            return "loses one status";
        } else if (effect instanceof Effect.Inflict inflict) {
            return "is " + Statuses.title(inflict.status()) + (inflict.check() ? " unless it passes a check" : "");
        } else if (effect instanceof Effect.Retreat) {
            return "falls back";
        } else if (effect instanceof Effect.Smite smite) {
            return "takes " + smite.hits() + " hits at strength " + smite.strength()
                    + (smite.ap() > 0 ? ", AP " + smite.ap() : "") + ", damage " + smite.damage();
        } else if (effect instanceof Effect.Heal heal) {
            return "has one model healed by " + heal.wounds();
        } else if (effect instanceof Effect.Restore restore) {
            return "gets one casualty back on a " + restore.on() + "+";
        } else if (effect instanceof Effect.Recover) {
            return "rolls to regain a wound for each model just hurt";
        } else if (effect instanceof Effect.DestroyWeapon destroy) {
            return "loses one " + (destroy.psychic() ? "psychic " : "") + "weapon";
        } else if (effect instanceof Effect.Afflict afflict) {
            return "has " + afflict.rule() + " for the rest of the battle";
        } else if (effect instanceof Effect.Withdraw) {
            return "goes into Reserves";
        } else if (effect instanceof Effect.Summon) {
            return "passes its Reserves roll";
        }
        return effect instanceof Effect.Imperil ? "suffers Perils of the Warp" : "is affected at once";
    }

    private static String weapons(@Nullable WeaponFilter only) {
        if (only == null) {
            return "weapons";
        }
        String name = only.named() != null ? only.named() : only.containing();
        return (only.psychic() ? "psychic " : "")
                + (only.use() == null ? "" : Names.of(only.use()) + " ")
                + (name == null ? "" : name + " ")
                + "weapons"
                + (only.without().isEmpty()
                        ? ""
                        : " without "
                                + Wording.list(only.without().stream()
                                        .map(PowerWording::title)
                                        .toList()));
    }

    private static String title(String rule) {
        RuleDefinition core = CoreRules.named(rule);
        return core == null ? rule : core.entry().name();
    }
}
