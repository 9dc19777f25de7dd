package dev.warptable.d20;

import dev.warptable.encounter.state.Labels;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.Event;
import dev.warptable.proto.d20.Attacked;
import dev.warptable.proto.d20.CastBegan;
import dev.warptable.proto.d20.Checked;
import dev.warptable.proto.d20.D20Event;
import dev.warptable.proto.d20.HitPointsChanged;
import dev.warptable.proto.d20.Loss;
import dev.warptable.proto.d20.Manifested;
import dev.warptable.proto.encounter.Who;
import dev.warptable.proto.table.Roll;
import java.util.stream.Collectors;

/** Puts d20 events into words. */
final class D20Narrator {
    private D20Narrator() {}

    static String tell(Event whole) {
        D20Event event = whole.getD20();
        String who = event.getWho().getName();
        return switch (event.getKindCase()) {
            case CHECKED ->
                who
                        + checked(event.getChecked(), whole.getRolls(0))
                        + (whole.getAudience() == Audience.EVERYONE ? "" : " (secret)");
            case DIFFICULTY -> "The DC was " + event.getDifficulty().getDc() + ".";
            case ACTED -> who + " " + event.getActed().getText() + ".";
            case ATTACKED -> who + attacked(event.getAttacked());
            case DAMAGED -> who + " takes " + change(event.getDamaged(), " damage from ");
            case HEALED -> who + " regains " + change(event.getHealed(), " from ");
            case REACTION ->
                who + (event.getReaction().getReadied() ? " was ready for " : " takes an attack of opportunity on ")
                        + event.getReaction().getAgainst().getName() + ".";
            case CAST_BEGAN -> who + began(event.getCastBegan());
            case CAST_DECLARED -> "It is " + event.getCastDeclared().getPower() + ". (secret)";
            case IDENTIFIED ->
                who + " sees that " + event.getIdentified().getCaster().getName() + " is casting "
                        + event.getIdentified().getPower() + ".";
            case CAST_LOST -> who + "'s power " + lost(event.getCastLost().getLoss()) + ".";
            case MANIFESTED -> who + manifested(event.getManifested());
            case COUNTERED -> who + " counters " + event.getCountered().getName() + ".";
            case NULLIFY ->
                who + (event.getNullify().getSucceeded() ? " nullifies " : " fails to nullify ")
                        + (event.getNullify().getPower().isEmpty()
                                ? "the power"
                                : event.getNullify().getPower()) + ".";
            case RESISTED ->
                who + (event.getResisted().getSaved() ? " saves against " : " is untouched by ")
                        + event.getResisted().getPower() + ".";
            case BACKLASH -> who + " is racked by backlash.";
            case DAEMONIC_ATTACK ->
                "A daemon attacks the mind of " + who
                        + (event.getDaemonicAttack().getResisted()
                                ? ", and is driven off."
                                : ", and devours part of the soul.");
            case POSSESSED -> who + " dies and rises again, with a daemon behind the eyes. The game master takes over.";
            case OBEYED ->
                who + " obeys " + event.getObeyed().getController().getName() + ": "
                        + event.getObeyed().getOrder() + ".";
            case KIND_NOT_SET -> "Something happens.";
        };
    }

    private static String checked(Checked checked, Roll roll) {
        int face = roll.getDice(0);
        String verdict = checked.getPassed() ? ", a success" : ", a failure";
        return " rolls " + checked.getPurpose() + ": " + face + Labels.signed(checked.getTotal() - face) + " makes "
                + checked.getTotal() + (checked.hasDc() ? " against " + checked.getDc() : "")
                + (checked.hasPassed() ? verdict : "") + ".";
    }

    private static String attacked(Attacked attack) {
        String result = attack.getHit() ? " hits " : " misses ";
        return (attack.getCritical() ? " lands a critical hit on " : result)
                + attack.getTarget().getName() + " (" + attack.getWeapon() + ").";
    }

    private static String change(HitPointsChanged change, String from) {
        return change.getAmount() + from + change.getCause() + ", and is at " + change.getHitPoints() + " hp.";
    }

    private static String began(CastBegan began) {
        String kind =
                began.getQuickened() ? "a quickened power" : began.getTakesARound() ? "a long casting" : "to cast";
        return " begins "
                + (began.hasCounters() ? "a counter to " + began.getCounters().getName() : kind)
                + (began.getDefensive() ? ", defensively." : ".");
    }

    private static String lost(Loss loss) {
        return switch (loss) {
            case LOSS_CONCENTRATION -> "is lost as concentration breaks";
            case LOSS_ARMOUR -> "is spoiled by armour";
            case LOSS_DEAFNESS -> "is spoiled by words unheard";
            case LOSS_PSYCHIC_CHECK -> "fails to manifest";
            case LOSS_COUNTERED -> "comes to nothing";
            default -> "is wasted";
        };
    }

    private static String manifested(Manifested power) {
        return " manifests " + power.getPower() + (power.getVersion().isEmpty() ? "" : " (" + power.getVersion() + ")")
                + " at psychic level " + power.getPsychicLevel()
                + (power.getTargetsCount() == 0
                        ? ""
                        : power.getTargetsList().stream()
                                .map(Who::getName)
                                .collect(Collectors.joining(", ", " on ", "")))
                + ".";
    }
}
