package dev.warptable.battle.harm;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Wound;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one model can do against the wounds of one attack. It rolls no die. A face that it lacks is {@link Rolls#NEVER}. */
public final class SaveTest {
    private static final ModifiedStat NONE = ModifiedStat.plain(Rolls.NEVER);
    private static final long WITHOUT_COVER =
            Circumstance.MELEE.bit() | Circumstance.OVERWATCH.bit() | Circumstance.CAST_HITS.bit();

    private final RuleContext context;
    private final int terrain;
    private final boolean invulnerableOnly;
    private final ModifiedStat armour;
    private final ModifiedStat invulnerable;
    private final ModifiedStat cover;
    private final ModifiedStat mitigation;
    private String deniedBy = "";

    private SaveTest(RuleContext context, int terrain, boolean invulnerableOnly) {
        this.context = context;
        this.terrain = terrain;
        this.invulnerableOnly = invulnerableOnly;
        ModelCard model = Objects.requireNonNull(context.self().model());
        invulnerable = face(Quantity.INVULNERABLE_SAVE, model.base(Stat.INV), Permission.USE_INVULNERABLE_SAVE);
        armour = invulnerableOnly || model.vehicle()
                ? NONE
                : face(Quantity.ARMOUR_SAVE, model.base(Stat.SAV), Permission.USE_ARMOUR_SAVE);
        int shelter = terrain > 0 && context.may(Permission.TAKE_COVER) ? terrain : 0;
        cover = invulnerableOnly || !allowsCover(context)
                ? NONE
                : face(Quantity.COVER_SAVE, shelter, Permission.USE_COVER_SAVE);
        mitigation = invulnerableOnly ? NONE : face(Quantity.MITIGATION_ROLL, 0, Permission.MITIGATE);
    }

    /**
     * Works out its faces.
     *
     * @param context of the model, against the attacker
     * @param cover the save of the terrain that shelters it from these wounds, or 0
     */
    public static SaveTest of(RuleContext context, int cover, boolean invulnerableOnly) {
        return new SaveTest(context, cover, invulnerableOnly);
    }

    /** The usual face is 0 for none. */
    private ModifiedStat face(Quantity quantity, int usual, Permission use) {
        ModifiedStat face = context.explain(quantity, usual == 0 ? Rolls.NEVER : usual);
        String ban = face.value() < Rolls.NEVER ? context.forbiddenBy(use) : null;
        if (ban == null) {
            return face;
        }
        deniedBy = ban;
        return NONE;
    }

    /** The test for one wound, since some rules depend on its die. */
    public SaveTest against(Wound wound) {
        return wound.getWoundRoll() == context.woundRoll()
                ? this
                : new SaveTest(context.withDice(0, wound.getWoundRoll()), terrain, invulnerableOnly);
    }

    public RuleContext context() {
        return context;
    }

    /** The face on which it ignores a wound that it did not save. */
    public ModifiedStat mitigation() {
        return mitigation;
    }

    /** A rule that takes away a save or a mitigation roll which it has, or empty. */
    String deniedBy() {
        return deniedBy;
    }

    /** The face on which a vehicle discards a glancing hit, with the rule that lets it as the last modifier. */
    public ModifiedStat againstGlances() {
        String rule = context.allowedBy(Permission.SAVE_GLANCES);
        return rule == null ? NONE : NONE.setTo(rule, invulnerable.value());
    }

    /** The face on which it keeps its last wound, in place of being slain. */
    public static ModifiedStat survival(RuleContext context) {
        ModifiedStat face = context.explain(Quantity.SURVIVAL_ROLL, Rolls.NEVER);
        if (face.value() >= Rolls.NEVER) {
            return NONE;
        }
        int made = context.battle()
                .state(Objects.requireNonNull(context.self().model()))
                .getSurvivalRolls();
        return made < context.value(Quantity.SURVIVAL_ROLLS, ArmyLimits.STAT) ? face : NONE;
    }

    static boolean allowsCover(RuleContext context) {
        return (context.circumstances() & WITHOUT_COVER) == 0;
    }

    private ModifiedStat armourAgainst(Wound wound) {
        return wound.getArmourPenetration() != 0 && wound.getArmourPenetration() <= armour.value() ? NONE : armour;
    }

    /** The face of its best save. */
    public ModifiedStat best(Wound wound) {
        ModifiedStat worn = armourAgainst(wound);
        ModifiedStat other = invulnerable.value() <= cover.value() ? invulnerable : cover;
        return worn.value() <= other.value() ? worn : other;
    }

    /** Which save that is. */
    String label(Wound wound) {
        return best(wound).value() == armourAgainst(wound).value()
                ? "armour save"
                : isCover(wound) ? "cover save" : "invulnerable save";
    }

    boolean isCover(Wound wound) {
        return cover.value() < Math.min(armourAgainst(wound).value(), invulnerable.value());
    }

    /** The rule by which it rolls a failed save once more, or null. */
    public @Nullable String rerolledBy() {
        return context.allowedBy(Permission.REROLL_SAVES);
    }

    /** What it loses if nothing stops a wound of that damage. */
    public ModifiedStat loss(int damage) {
        return damage == 0
                ? ModifiedStat.plain(0)
                : context.explain(Quantity.DAMAGE_TAKEN, damage).within(1, Integer.MAX_VALUE);
    }
}
