package dev.warptable.engine.state;

import dev.warptable.proto.Decision;
import dev.warptable.proto.Entity;
import dev.warptable.proto.Event;
import dev.warptable.proto.Step;

/** The one filter between a match and a viewer, for live play, resume, queries and forks alike. */
public final class Views {
    private Views() {}

    /**
     * Returns what the viewer may see of a step. That is the same object when the step has no secret, so a caller can
     * encode it once for everyone.
     */
    public static Step of(Step step, int viewer) {
        if (isPublic(step)) {
            return step;
        }
        Step.Builder view = step.toBuilder().clearEvents().clearChanged().clearRemoved();
        for (Event event : step.getEventsList()) {
            if (Audience.includes(event.getAudience(), viewer)) {
                view.addEvents(event);
            }
        }
        for (Entity entity : step.getChangedList()) {
            if (Audience.includes(Audience.ofEntity(entity.getId()), viewer)) {
                view.addChanged(entity);
            }
        }
        for (int id : step.getRemovedList()) {
            if (Audience.includes(Audience.ofEntity(id), viewer)) {
                view.addRemoved(id);
            }
        }
        if (step.hasDecision()) {
            view.setDecision(of(step.getDecision(), viewer));
        }
        return view.build();
    }

    /**
     * Returns what the viewer may see of a decision. Who must decide is always public; what they are offered need not
     * be.
     */
    public static Decision of(Decision decision, int viewer) {
        return Audience.includes(decision.getAudience(), viewer)
                ? decision
                : Decision.newBuilder()
                        .setId(decision.getId())
                        .setSeat(decision.getSeat())
                        .setReaction(decision.getReaction())
                        .build();
    }

    /** Whether every viewer sees all of it. */
    public static boolean isPublic(Step step) {
        int audiences = step.getDecision().getAudience();
        for (int i = 0; i < step.getEventsCount(); i++) {
            audiences |= step.getEvents(i).getAudience();
        }
        for (int i = 0; i < step.getChangedCount(); i++) {
            audiences |= Audience.ofEntity(step.getChanged(i).getId());
        }
        for (int i = 0; i < step.getRemovedCount(); i++) {
            audiences |= Audience.ofEntity(step.getRemoved(i));
        }
        return audiences == Audience.EVERYONE;
    }

    /** Whether the step tells the viewer anything. If not, they must not learn that it happened. */
    static boolean isNews(Step step, Decision before, int viewer) {
        if (step.hasResult() || step.getDecision().getId() != before.getId()) {
            return true;
        }
        Step view = of(step, viewer);
        return view.getEventsCount() + view.getChangedCount() + view.getRemovedCount() > 0
                || !view.getDecision().equals(of(before, viewer));
    }
}
