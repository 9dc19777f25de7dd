package dev.warptable.battle.army;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.army.stat.StatText;
import dev.warptable.battle.army.stat.WeaponStat;
import dev.warptable.content.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The special rules that the code enforces. Packs build further rules out of these. */
public enum Rule {
    AFLAME("Aflame", On.MODEL_OR_MELEE, X.NUMBER),
    ANATHEMA("Anathema", On.MODEL, X.NONE),
    ARCANA("Arcana", On.WEAPON, X.NONE),
    ARMOUR_BREAKER("Armour-breaker", On.ANY, X.FACE),
    ARMOURBANE("Armourbane", On.WEAPON, X.NONE),
    ASSAULT_VEHICLE("Assault Vehicle", On.MODEL, X.NONE),
    AUGURY_SCANNER("Augury Scanner", On.MODEL, X.NONE),
    AUTO_REPAIR("Auto-repair", On.MODEL, X.FACE),
    BARRAGE("Barrage", On.RANGED, X.NUMBER),
    BATTLESMITH("Battlesmith", On.MODEL, X.NUMBER),
    BEACON("Beacon", On.MODEL, X.NUMBER),
    BITTER_DUTY("Bitter Duty", On.MODEL, X.NONE),
    BLAST("Blast", On.RANGED, X.NUMBER),
    BREACHING("Breaching", On.WEAPON, X.FACE),
    BULKY("Bulky", On.MODEL, X.NUMBER),
    COMBI("Combi", On.RANGED, X.NONE),
    COMMAND_VOX("Command Vox", On.MODEL, X.NONE),
    COMPACT("Compact", On.MODEL, X.NONE),
    COMPANIONS("Companions", On.MODEL, X.NONE),
    COMPTROLLER("Comptroller", On.MODEL, X.NUMBER),
    CORTEX_CONTROLLER("Cortex Controller", On.MODEL, X.NONE),
    CRITICAL_HIT("Critical Hit", On.WEAPON, X.FACE),
    DAUNTLESS("Dauntless", On.MODEL, X.NUMBER),
    DEEP_STRIKE("Deep Strike", On.MODEL, X.NONE),
    DEFLAGRATE("Deflagrate", On.WEAPON, X.NUMBER),
    DETONATION("Detonation", On.MELEE, X.NONE),
    DIFFRACTION("Diffraction", On.MODEL, X.NONE),
    DREADNOUGHT_TRANSPORT("Dreadnought Transport", On.MODEL, X.NONE),
    DUELLISTS_EDGE("Duellist's Edge", On.MODEL_OR_MELEE, X.NUMBER),
    EMPLACED("Emplaced", On.MODEL, X.NONE),
    ETERNAL_WARRIOR("Eternal Warrior", On.MODEL, X.NUMBER),
    EX_OBLIVIO("Ex Oblivio", On.MODEL, X.NONE),
    EXPENDABLE("Expendable", On.MODEL, X.NUMBER),
    EXPLODES("Explodes", On.MODEL, X.FACE),
    FAST("Fast", On.MODEL, X.NUMBER),
    FEAR("Fear", On.MODEL, X.NUMBER),
    FEEL_NO_PAIN("Feel No Pain", On.MODEL, X.FACE),
    FIRESTORM("Firestorm", On.MODEL, X.NONE),
    FIRING_PROTOCOLS("Firing Protocols", On.MODEL, X.NUMBER),
    FLARE_SHIELD("Flare Shield", On.MODEL, X.NONE),
    FOLLOWING("Following", On.MODEL, X.NUMBER),
    FORCE("Force", On.WEAPON, X.WEAPON_STAT),
    GRENADE("Grenade", On.RANGED, X.NONE),
    HATRED("Hatred", On.MODEL_OR_MELEE, X.NAME),
    HEAVY("Heavy", On.RANGED, X.WEAPON_STAT),
    HEEDLESS("Heedless", On.MODEL, X.NONE),
    IMPACT("Impact", On.MODEL_OR_MELEE, X.WEAPON_STAT),
    IMPACT_REACTIVE_DOORS("Impact Reactive Doors", On.MODEL, X.NONE),
    IMPLACABLE_ADVANCE("Implacable Advance", On.MODEL, X.NONE),
    INDEPENDENT_FIRE("Independent Fire", On.MODEL, X.NONE),
    INFILTRATE("Infiltrate", On.MODEL, X.NUMBER),
    IRREGULARS("Irregulars", On.MODEL, X.NONE),
    LIGHT_TRANSPORT("Light Transport", On.MODEL, X.NONE),
    LIGHTNING_BLOWS("Lightning Blows", On.MODEL, X.NONE),
    LIMITED("Limited", On.WEAPON, X.NUMBER),
    LINE("Line", On.MODEL, X.NUMBER),
    MACHINATOR_ARRAY("Machinator Array", On.MODEL, X.NONE),
    MALIGNANT("Malignant", On.MODEL, X.NONE),
    MASTER_OF_MACHINES("Master of Machines", On.MODEL, X.NONE),
    MEDIC("Medic", On.MODEL, X.FACE),
    MELTA("Melta", On.RANGED, X.NUMBER),
    MOVE_THROUGH_COVER("Move Through Cover", On.MODEL, X.NONE),
    NARTHECIUM("Narthecium", On.MODEL, X.NONE),
    NEVER_BACK_DOWN("Never Back Down", On.MODEL, X.NONE),
    ORBITAL_ASSAULT_VEHICLE("Orbital Assault Vehicle", On.MODEL, X.NONE),
    ORDNANCE("Ordnance", On.RANGED, X.WEAPON_STAT),
    OUTFLANK("Outflank", On.MODEL, X.NONE),
    OVERLOAD("Overload", On.RANGED, X.NUMBER),
    PANIC("Panic", On.MODEL_OR_RANGED, X.PENALTY),
    PARRY("Parry", On.MODEL, X.FACE),
    PHAGE("Phage", On.ANY, X.MODEL_STAT),
    PHASED_REFRACTOR_SHIELDS("Phased Refractor Shields", On.MODEL, X.NONE),
    PINNING("Pinning", On.MODEL_OR_RANGED, X.PENALTY),
    PISTOL("Pistol", On.RANGED, X.NONE),
    POISE("Poise", On.MODEL, X.NUMBER),
    POISONED("Poisoned", On.WEAPON, X.FACE),
    PRECISION("Precision", On.ANY, X.FACE),
    PSY_SHOCK("Psy-Shock", On.MODEL_OR_RANGED, X.NONE),
    RAPID_TRACKING("Rapid Tracking", On.RANGED, X.NONE),
    RAPIER_CREW("Rapier Crew", On.MODEL, X.NONE),
    REAPING_BLOW("Reaping Blow", On.MODEL_OR_MELEE, X.NUMBER),
    RENDING("Rending", On.WEAPON, X.FACE),
    RITE_OF_PURE_THOUGHT("Rite of Pure Thought", On.MODEL, X.NONE),
    SAVANT("Savant", On.MODEL, X.NUMBER),
    SEARCHLIGHT("Searchlight", On.MODEL, X.NONE),
    SERVO_ARM("Servo-arm", On.MODEL, X.NONE),
    SHOCK("Shock", On.WEAPON, X.STATUS),
    SHOCK_RAM("Shock Ram", On.MODEL, X.NONE),
    SHOT_SELECTOR("Shot Selector", On.RANGED, X.NONE),
    SHRED("Shred", On.WEAPON, X.FACE),
    SHROUDED("Shrouded", On.MODEL, X.FACE),
    SKYFIRE("Skyfire", On.RANGED, X.NONE),
    SLOW_AND_PURPOSEFUL("Slow and Purposeful", On.MODEL, X.NONE),
    STANDARD("Standard", On.MODEL, X.NUMBER),
    STEADFAST("Steadfast", On.MODEL, X.NUMBER),
    STRATEGIST("Strategist", On.MODEL, X.NUMBER),
    STUN("Stun", On.MODEL_OR_RANGED, X.PENALTY),
    SUPPORT_UNIT("Support Unit", On.MODEL, X.NUMBER),
    SUPPRESSIVE("Suppressive", On.MODEL_OR_RANGED, X.PENALTY),
    TEMPLATE("Template", On.RANGED, X.NONE),
    THIRD_LINE("Third-Line", On.MODEL, X.NONE),
    TOTEM("Totem", On.MODEL, X.NONE),
    TRAILBLAZER("Trailblazer", On.MODEL, X.NONE),
    TRANSPORT_BAY("Transport Bay", On.MODEL, X.NUMBER),
    UNDERDOG("Underdog", On.MODEL, X.NUMBER),
    VANGUARD("Vanguard", On.MODEL, X.NUMBER),
    VOID_SHIELDS("Void Shields", On.MODEL, X.NUMBER),
    VOX("Vox", On.MODEL, X.NONE),
    VOX_INTERLOCK("Vox Interlock", On.MODEL, X.NONE),
    WALKER_BAY("Walker Bay", On.MODEL, X.NUMBER);

    /** Where it works. On a model, a weapon's rule counts for every weapon that it fits. */
    private enum On {
        MODEL(true, false, false),
        RANGED(false, true, false),
        MELEE(false, false, true),
        WEAPON(false, true, true),
        MODEL_OR_RANGED(true, true, false),
        MODEL_OR_MELEE(true, false, true),
        ANY(true, true, true);

        private final boolean model;
        private final boolean ranged;
        private final boolean melee;

        On(boolean model, boolean ranged, boolean melee) {
            this.model = model;
            this.ranged = ranged;
            this.melee = melee;
        }
    }

    /** What stands between its brackets. */
    private enum X {
        NONE,
        NUMBER,
        /** What a die must show, so that less is better. */
        FACE,
        /** A number, or a dash for none. */
        PENALTY,
        WEAPON_STAT,
        MODEL_STAT,
        STATUS,
        NAME
    }

    private static final Map<String, Rule> BY_KEY =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(rule -> Names.key(rule.title), rule -> rule));

    private final String title;
    private final On on;
    private final X x;

    Rule(String title, On on, X x) {
        this.title = title;
        this.on = on;
        this.x = x;
    }

    public static @Nullable Rule named(String name) {
        return BY_KEY.get(Names.key(name));
    }

    /** The name as players write it. */
    public String title() {
        return title;
    }

    public boolean ofModel() {
        return on.model;
    }

    public boolean ofRanged() {
        return on.ranged;
    }

    public boolean ofMelee() {
        return on.melee;
    }

    /** Whether it belongs on a weapon and never on a model. */
    public boolean ofWeapon() {
        return !on.model;
    }

    public boolean needsAFace() {
        return x == X.FACE;
    }

    /** Whether play can apply the rule with this X: {@code Shrouded (X)} must not become a save on 0+. */
    boolean accepts(String argument) {
        return switch (x) {
            case NONE -> true;
            case NUMBER, FACE -> StatText.isNumber(argument);
            case PENALTY -> StatText.isNone(argument) || StatText.isNumber(argument);
            case WEAPON_STAT -> WeaponStat.named(argument) != null;
            case MODEL_STAT -> Stat.changeable(argument) != null;
            case STATUS -> Names.among(argument, List.of("Pinned", "Suppressed", "Stunned"));
            case NAME -> !Names.key(argument).isEmpty() && !Names.same(argument, "X");
        };
    }
}
