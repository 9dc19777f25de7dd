package dev.warptable.battle.pack;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.battle.rules.entry.CompoundEffect;
import dev.warptable.battle.rules.entry.Condition;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.entry.Lasting;
import dev.warptable.battle.rules.entry.Reactor;
import dev.warptable.battle.rules.entry.UnitFilter;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.Trigger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A psychic power, an ability or a reaction.
 *
 * @param aliases other spellings that rosters use
 * @param paidOnPass the cost must be at hand, but is paid only if it takes effect
 * @param halts using it, with any result, ends its unit's movement for the phase
 * @param arcana its Perils are D3 wounds, in place of the table
 * @param majority most of the unit's models must have it
 * @param text what it does, in a sentence or two; without it, its effects are put into words
 * @param ruling how the server reads a point that the book leaves unclear
 * @param notEnforced its parts that play lacks
 * @param common every unit has it, which only a plain reaction may say
 * @param once the army may use it only once in the battle, or in a player turn
 * @param per whose limit that is; the army's if it is left out
 * @param group a name for abilities of which a unit may use only one in its turn
 * @param when conditions that must all hold, in which the other unit is the enemy that opened the window
 * @param unless conditions of which none may hold
 * @param reason what a player is told when its conditions bar it
 * @param by which units may make a reaction, if not the one that its window concerns
 * @param action what the reacting unit does, besides any effects on itself
 */
public record Power(
        String name,
        List<String> aliases,
        Kind kind,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Trigger> window,

        int cost,
        boolean paidOnPass,
        boolean halts,
        boolean arcana,
        boolean majority,
        @Nullable Targets target,
        List<Effect> effects,
        @Nullable String text,
        @Nullable String ruling,
        List<String> notEnforced,
        boolean common,
        @Nullable Duration once,
        @Nullable Limit per,
        @Nullable String group,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Condition> when,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Condition> unless,

        @Nullable String reason,
        @Nullable Reactor by,
        @Nullable ReactionAction action) {
    private static final Targets OWN_UNIT =
            new Targets(0, 0, false, false, false, false, false, null, false, null, false, false);

    /**
     * The kinds of power. A Curse targets enemies, and the others friends. An ability, used in one's own turn,
     * and a plain reaction need no Psyker and no check.
     */
    public enum Kind {
        BLESSING,
        CURSE,
        REACTION,
        ABILITY
    }

    /** Who may use a power only once. */
    public enum Limit {
        ARMY,
        UNIT
    }

    /**
     * What it may be used on.
     *
     * @param range inches from the Focus, in sight. With 0 the Focus must be in the target or, for a Curse, in the unit under attack
     * @param extra how many more units than one it may target
     * @param psykers only units with a Psyker
     * @param unlocked only units that are not locked in combat
     * @param free only units that can still move
     * @param reserves only units in Reserves, at any range
     * @param trait a trait, type, sub-type or rule that every model must have
     * @param enemies it targets enemies, though it is no Curse
     * @param unseen the target need not be in sight
     * @param anywhere the target may be at any distance, or off the table
     */
    public record Targets(
            int range,
            int extra,
            boolean psykers,
            boolean noVehicles,
            boolean unlocked,
            boolean free,
            boolean reserves,
            @Nullable String trait,
            boolean enemies,
            @Nullable UnitFilter only,
            boolean unseen,
            boolean anywhere) {
        public Targets {
            PackLimits.within("range", range, 0, 1000);
            PackLimits.within("extra", extra, 0, 10);
        }
    }

    public Power {
        target = Objects.requireNonNullElse(target, OWN_UNIT);
        boolean acts = by != null || Effect.flatten(effects).stream().anyMatch(ActionEffect.class::isInstance);
        action = action == null && acts ? ReactionAction.ACT : action;
        PackLimits.require(
                !acts || action == ReactionAction.ACT,
                "'by', and effects that are actions, go with no other action",
                "action");
        PackLimits.require(
                !window.contains(Trigger.TRIGGER_REACTING)
                        || (acts && cost == 0 && window.size() == 1 && !effects.isEmpty()),
                "a power in 'reacting' is a discount, with no cost and no other window",
                "window");
        PackLimits.count("effects", effects, action == null || action == ReactionAction.ACT ? 1 : 0, 10);
        PackLimits.shortLists(Map.of("when", when, "unless", unless));
        text = text == null ? null : PackLimits.text("text", text);
        ruling = ruling == null ? null : PackLimits.text("ruling", ruling);
        notEnforced = PackLimits.names("notEnforced", notEnforced);
        reason = reason == null ? null : PackLimits.text("reason", reason);
        PackLimits.require(
                kind == Kind.REACTION || (action == null && !common),
                "only 'kind: reaction' can have an action or be common",
                "kind");
        PackLimits.require(
                once == null
                        || once == Duration.DURATION_BATTLE
                        || once == Duration.DURATION_PLAYER_TURN
                        || once == Duration.DURATION_PHASE,
                "once must be 'battle', 'player turn' or 'phase'",
                "once");
        group = group == null ? null : PackLimits.name("group", group);
        PackLimits.require(group == null || kind == Kind.ABILITY, "only an ability has a group", "group");
        PackLimits.require(per == null || once != null, "per goes only with once", "per");
        PackLimits.require(kind != Kind.BLESSING || !target.enemies(), "a Blessing targets friends", "target");
        PackLimits.count("window", window, 1, 10);
        name = PackLimits.name("name", name);
        aliases = PackLimits.names("aliases", aliases);
        for (Trigger each : window) {
            if (action != null) {
                action.requireFits(each);
            }
            if (WindowContext.isReactive(each)) {
                PackLimits.require(
                        kind != Kind.ABILITY,
                        "'" + Names.of(each) + "' is in the opponent's turn, so it needs 'kind: reaction'",
                        "window");
                int least = kind == Kind.REACTION && (once != null || action == ReactionAction.ACT) ? 0 : 1;
                PackLimits.require(
                        cost >= least && cost <= 10,
                        "a reaction's cost must be " + least + " to 10, not " + cost,
                        "cost");
                PackLimits.require(
                        (kind != Kind.CURSE && !target.enemies())
                                || target.range() > 0
                                || target.anywhere()
                                || WindowContext.of(each).hasTarget(),
                        "a Curse needs a range",
                        "target");
            } else {
                PackLimits.require(
                        cost == 0 && kind != Kind.REACTION,
                        "'" + Names.of(each) + "' is in the caster's own turn, so it is no reaction and has no cost",
                        "window");
                PackLimits.require(
                        (kind != Kind.CURSE && !target.enemies())
                                || target.range() > 0
                                || target.anywhere()
                                || WindowContext.of(each) == WindowContext.COMBAT,
                        "a Curse needs a range",
                        "target");
            }
            for (int i = 0; i < effects.size(); i++) {
                ActionCheck.requireFit(effects.get(i), each, "effects", i);
                for (Effect effect : Effect.flatten(effects.subList(i, i + 1))) {
                    requireFit(effect, each, kind, target, "effects", i);
                }
            }
        }
    }

    private static void requireFit(Effect effect, Trigger window, Kind kind, Targets target, Object... path) {
        WindowContext windowContext = WindowContext.of(window);
        PackLimits.require(
                !(effect instanceof Effect.Unnerve || effect instanceof Effect.Prevail),
                "'unnerve', like 'combat-points', follows only a special rule's step in a combat",
                path);
        if (effect instanceof Effect.Restore || effect instanceof Effect.Recover) {
            PackLimits.require(
                    window == Trigger.TRIGGER_CASUALTIES && kind != Kind.CURSE,
                    "'restore' and 'recover' work only on friends, in the window 'casualties'",
                    path);
        } else if (effect instanceof Effect.Control) {
            PackLimits.require(window == Trigger.TRIGGER_COMBAT, "'control' works only in the window 'combat'", path);
        } else if (effect instanceof Effect.Evacuate) {
            PackLimits.require(
                    windowContext == WindowContext.NONE,
                    "'evacuate' needs a window outside any attack, charge or combat",
                    path);
        } else if (effect instanceof Effect.Withdraw
                || effect instanceof Effect.Depart
                || effect instanceof Effect.Retreat) {
            PackLimits.require(
                    (windowContext == WindowContext.NONE && target.unlocked())
                            || (effect instanceof Effect.Retreat
                                    && kind == Kind.REACTION
                                    && windowContext == WindowContext.CHARGE),
                    "a power that moves its target needs 'unlocked: true', and a window outside any attack, charge or combat",
                    path);
        } else if (effect instanceof Lasting lasting) {
            PackLimits.require(
                    lasting.until() != Duration.DURATION_ATTACK || windowContext == WindowContext.ATTACK,
                    "'until: attack' works only in a shooting window",
                    path);
            PackLimits.require(
                    lasting.until() != Duration.DURATION_FIRE_GROUP || window == Trigger.TRIGGER_FIRE_GROUP,
                    "'until: fire group' works only in the window 'fire group'",
                    path);
            PackLimits.require(
                    lasting.until() != Duration.DURATION_CHARGE || windowContext == WindowContext.CHARGE,
                    "'until: charge' works only in a charge window",
                    path);
        }
        PackLimits.require(
                effect instanceof CompoundEffect || (effect instanceof Effect.Summon) == target.reserves(),
                "'summon' is the one effect for a target with 'reserves: true'",
                path);
        PackLimits.require(
                !target.reserves()
                        || (window == Trigger.TRIGGER_RESERVES && (kind == Kind.BLESSING || kind == Kind.ABILITY)),
                "only a Blessing or an ability in the window 'reserves' can target Reserves",
                path);
    }

    /** Whether it has a condition or a limit of its own. */
    public boolean hasTerms() {
        return once != null || !when.isEmpty() || !unless.isEmpty();
    }

    public boolean curse() {
        return kind == Kind.CURSE;
    }

    public boolean psychic() {
        return kind == Kind.BLESSING || kind == Kind.CURSE;
    }

    public boolean targetsEnemies() {
        return curse() || target().enemies();
    }

    public boolean reaction() {
        return cost > 0 || kind == Kind.REACTION;
    }

    /** With none written, the user's own unit or the unit concerned. */
    @Override
    public Targets target() {
        return Objects.requireNonNull(target);
    }

    boolean answersTo(String spelling) {
        return Names.same(name, spelling) || Names.among(spelling, aliases);
    }
}
