package dev.warptable.d20.sheet;

import dev.warptable.d20.check.BonusType;
import dev.warptable.d20.check.Feat;
import dev.warptable.d20.check.Stat;
import dev.warptable.d20.check.Tradition;
import dev.warptable.d20.pack.Boost;
import dev.warptable.d20.pack.CharacterFile;
import dev.warptable.d20.pack.Condition;
import dev.warptable.d20.pack.ConditionFlag;
import dev.warptable.d20.pack.ContentIndex;
import dev.warptable.d20.pack.Preparation;
import dev.warptable.d20.pack.SheetValue;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.encounter.state.Durations;
import dev.warptable.proto.d20.Calling;
import dev.warptable.proto.d20.Prepared;
import dev.warptable.proto.d20.Sheet;
import dev.warptable.proto.d20.Trait;
import dev.warptable.proto.encounter.Effect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a character file into a sheet in play, and back. */
public final class Sheets {
    private static final int USUAL_SPEED = 30;

    private Sheets() {}

    public static void embody(Actor actor, CharacterFile file) {
        ContentIndex contentIndex = actor.game().contentIndex();
        Sheet.Builder sheet = Sheet.newBuilder()
                .setFigure(actor.id())
                .setCreature(Objects.requireNonNullElse(file.creature(), "humanoid"));
        Stat.ABILITIES.forEach(ability -> sheet.putValues(ability.words(), file.score(ability)));
        Stat.SAVING_THROWS.forEach(
                save -> sheet.putValues(save.words(), file.saves().getOrDefault(save, 0)));
        Stat.SKILL_LIST.forEach(
                skill -> sheet.putValues(skill.words(), file.skills().getOrDefault(skill, 0)));
        sheet.putValues(Stat.SPEED.words(), Objects.requireNonNullElse(file.speed(), USUAL_SPEED))
                .putValues(SheetValue.HIT_DICE.words(), file.hitDice())
                .putValues(SheetValue.HIT_POINTS.words(), file.hitPoints())
                .putValues(SheetValue.BASE_ATTACK.words(), file.baseAttack())
                .putValues(SheetValue.SIZE_MODIFIER.words(), file.sizeModifier())
                .putValues(SheetValue.DAMAGE.words(), file.damage())
                .putValues(SheetValue.TEMPORARY_HIT_POINTS.words(), file.temporaryHitPoints())
                .putValues(SheetValue.CONSTITUTION_DRAIN.words(), file.constitutionDrain())
                .putValues(SheetValue.TURNINGS.words(), file.turnings());
        file.classes()
                .forEach(each -> sheet.addCallings(
                        contentIndex.calling(each, file.score(each.tradition().key()), file.feats())));
        file.feats().stream().distinct().forEach(feat -> sheet.addFeats(feat.words()));
        file.weapons().stream()
                .map(name -> contentIndex.weapons().get(name).name())
                .distinct()
                .forEach(sheet::addWeapons);
        file.armour()
                .forEach(name -> sheet.addArmour(contentIndex.armour().get(name).name()));
        for (CharacterFile.Feature feature : file.features()) {
            feature.bonuses().stream()
                    .flatMap(boost -> boost.at(feature.psychicLevel()))
                    .forEach(bonus -> sheet.addTraits(Trait.newBuilder()
                            .setSource(feature.name())
                            .setTo(bonus.getTo())
                            .setType(bonus.getType())
                            .setAmount(bonus.getAmount())));
        }
        actor.put(sheet);
        show(actor, file);
    }

    /** What anyone can see of a character is a public effect, so that no reaction window turns on a secret. */
    private static void show(Actor actor, CharacterFile file) {
        Stream.of(Condition.WIELDING, Condition.WATCHFUL, Condition.ITEM, Condition.CASTING, Condition.READIED)
                .forEach(condition -> actor.mark(condition, false));
        actor.sheet().getWeaponsList().stream().limit(1).forEach(weapon -> wield(actor, weapon));
        if (actor.has(Feat.COMBAT_REFLEXES)) {
            actor.add(Effect.newBuilder().setName(Condition.WATCHFUL).setQuiet(true));
        }
        file.features().stream()
                .filter(feature -> feature.psychicLevel() > 0)
                .forEach(item -> actor.add(Effect.newBuilder()
                        .setName(Condition.ITEM)
                        .setVersion(item.name())
                        .setStrength(item.psychicLevel())
                        .setQuiet(true)));
        for (String name : file.conditions()) {
            impose(
                    actor,
                    Effect.newBuilder()
                            .setName(actor.game()
                                    .contentIndex()
                                    .conditions()
                                    .get(name)
                                    .name()));
        }
    }

    /** Sets a condition. Surprise lasts for the first round, whenever that is. */
    public static void impose(Actor actor, Effect.Builder condition) {
        actor.add(
                condition.getName().equals(Condition.UNAWARE)
                        ? condition.setExpiry(Durations.untilRoundEnds(1))
                        : condition);
    }

    public static void wield(Actor actor, String weapon) {
        actor.mark(Condition.WIELDING, false);
        actor.add(Effect.newBuilder()
                .setName(Condition.WIELDING)
                .setVersion(weapon)
                .setQuiet(true));
    }

    public static CharacterFile export(Actor actor) {
        Sheet sheet = actor.sheet();
        List<String> lasting = actor.figure().getEffectsList().stream()
                .filter(effect -> !effect.hasExpiry()
                        && ActiveEffects.brings(actor.game().contentIndex(), effect, ConditionFlag.LASTING))
                .map(Effect::getName)
                .distinct()
                .toList();
        return new CharacterFile(
                "d20",
                CharacterFile.VERSION,
                actor.name(),
                sheet.getCreature(),
                bases(actor, Stat.ABILITIES),
                actor.base(SheetValue.HIT_DICE),
                actor.base(SheetValue.HIT_POINTS),
                actor.base(SheetValue.BASE_ATTACK),
                actor.base(SheetValue.SIZE_MODIFIER),
                actor.base(Stat.SPEED),
                bases(actor, Stat.SAVING_THROWS),
                bases(actor, Stat.SKILL_LIST),
                sheet.getCallingsList().stream().map(Sheets::export).toList(),
                feats(actor),
                sheet.getWeaponsList(),
                sheet.getArmourList(),
                features(actor),
                actor.base(SheetValue.DAMAGE),
                actor.base(SheetValue.TEMPORARY_HIT_POINTS),
                actor.base(SheetValue.CONSTITUTION_DRAIN),
                actor.base(SheetValue.TURNINGS),
                lasting);
    }

    public static List<Feat> feats(Actor actor) {
        return actor.sheet().getFeatsList().stream()
                .map(feat -> NamedEnum.of(Feat.class, feat))
                .toList();
    }

    private static Map<Stat, Integer> bases(Actor actor, List<Stat> stats) {
        return stats.stream().collect(Collectors.toMap(stat -> stat, actor::base));
    }

    private static CharacterFile.PsykerClass export(Calling calling) {
        return new CharacterFile.PsykerClass(
                NamedEnum.of(Tradition.class, calling.getTradition()),
                calling.getLevel(),
                calling.getKnownList(),
                copies(calling, form -> true),
                copies(calling, Prepared::getSpent),
                calling.getUsedList());
    }

    public static List<Preparation> copies(Calling calling, Predicate<Prepared> test) {
        Map<Prepared, Integer> counts = new LinkedHashMap<>();
        calling.getPreparedList().stream()
                .filter(test)
                .forEach(form -> counts.merge(form.toBuilder().clearSpent().build(), 1, Integer::sum));
        return counts.entrySet().stream()
                .map(count -> Preparation.of(count.getKey(), count.getValue()))
                .toList();
    }

    private static List<CharacterFile.Feature> features(Actor actor) {
        Map<String, List<Boost>> bySource = new LinkedHashMap<>();
        for (Trait trait : actor.sheet().getTraitsList()) {
            bySource.computeIfAbsent(trait.getSource(), source -> new ArrayList<>())
                    .add(new Boost(
                            List.of(NamedEnum.of(Stat.class, trait.getTo())),
                            BonusType.stored(trait.getType()),
                            trait.getAmount(),
                            null));
        }
        return bySource.entrySet().stream()
                .map(each -> new CharacterFile.Feature(each.getKey(), itemLevel(actor, each.getKey()), each.getValue()))
                .toList();
    }

    private static int itemLevel(Actor actor, String name) {
        return actor.figure().getEffectsList().stream()
                .filter(effect -> effect.getName().equals(Condition.ITEM)
                        && effect.getVersion().equals(name))
                .mapToInt(Effect::getStrength)
                .findFirst()
                .orElse(0);
    }
}
