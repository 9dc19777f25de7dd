package dev.warptable.sdk;

import dev.warptable.engine.Audience;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Answer;
import dev.warptable.proto.Command;
import dev.warptable.proto.Concede;
import dev.warptable.proto.Inquire;
import dev.warptable.proto.Intervention;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.Play;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import dev.warptable.proto.Result;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.UnwatchMatch;
import dev.warptable.proto.Update;
import dev.warptable.proto.WatchMatch;
import dev.warptable.sdk.MatchMirror.Fit;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * A match on a server, followed from a seat or as a spectator. Safe to use from any thread. A refused request's future
 * fails with a {@link RefusedException}, and nothing has changed.
 */
public final class RemoteMatch {
    private final String id;
    private final Requests requests;
    private final Consumer<RemoteMatch> forget;
    private final MatchMirror mirror = new MatchMirror();
    private final List<MatchListener> listeners = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Result> result = new CompletableFuture<>();
    private volatile MatchInfo info = MatchInfo.getDefaultInstance();
    private CompletableFuture<RemoteMatch> watching = CompletableFuture.completedFuture(this);

    RemoteMatch(String id, Requests requests, Consumer<RemoteMatch> forget) {
        this.id = id;
        this.requests = requests;
        this.forget = forget;
    }

    public String id() {
        return id;
    }

    /** The setup and seats, as last told. For the state of play, use {@link #view}. */
    public MatchInfo info() {
        return info;
    }

    /** The mirror as it is now. */
    public MatchView view() {
        return mirror.view();
    }

    /** Completes when the match ends. Fails if it is left, the client ends, or the server no longer has it. */
    public CompletableFuture<Result> result() {
        return result.copy();
    }

    /** Hears what happens from now on. To miss nothing, pass the listener when creating, joining or watching. */
    public void addListener(MatchListener listener) {
        listeners.add(listener);
    }

    public void removeListener(MatchListener listener) {
        listeners.remove(listener);
    }

    /** Completes once the command is stored. It applies once, however often the connection drops. */
    public CompletableFuture<MatchView> play(Command command) {
        Play play = Play.newBuilder().setMatchId(id).setCommand(command).build();
        return requests.send(message -> message.setPlay(play), reply -> view());
    }

    /** Takes an option of the pending decision. See {@link Answers}. */
    public CompletableFuture<MatchView> answer(Answer answer) {
        return play(Answers.command(answer));
    }

    /** Takes an option that the "interventions" query lists. */
    public CompletableFuture<MatchView> intervene(Intervention intervention) {
        return play(Command.newBuilder().setIntervention(intervention).build());
    }

    /** Gives up, whoever's decision it is. A match that has not begun is called off. */
    public CompletableFuture<MatchView> concede() {
        return play(
                Command.newBuilder().setConcede(Concede.getDefaultInstance()).build());
    }

    /** Asks a read-only question. */
    public CompletableFuture<Report> ask(Query query) {
        return requests.send(
                message ->
                        message.setInquire(Inquire.newBuilder().setMatchId(id).setQuery(query)),
                ServerMessage::getReport);
    }

    /** Stops following the match and completes with the last view. A seat stays taken. */
    public CompletableFuture<MatchView> leave() {
        return requests.send(
                message -> message.setUnwatch(UnwatchMatch.newBuilder().setMatchId(id)), reply -> {
                    end(new CancellationException("The match was left."));
                    return view();
                });
    }

    /** Asks for everything after the mirror's sequence, unless that is already being asked. */
    CompletableFuture<RemoteMatch> catchUp() {
        if (watching.isDone()) {
            watching = requests.send(
                            message -> message.setWatch(
                                    WatchMatch.newBuilder().setMatchId(id).setAfterSequence(view().sequence())),
                            reply -> this)
                    .whenComplete((same, failure) -> {
                        if (failure != null) {
                            end(Callbacks.unwrap(failure));
                        }
                    });
        }
        return watching;
    }

    void receive(MatchInfo told) {
        info = told;
        mirror.sitAt(told.hasYourSeat() ? told.getYourSeat() : Audience.SPECTATOR);
        tell(listener -> listener.onInfo(this, told));
        // A match that was called off with a seat still free has no update to end it.
        if (told.hasResult()
                && told.getSeatsList().stream()
                        .anyMatch(seat -> seat.getPlayerId().isEmpty())) {
            forget.accept(this);
            result.complete(told.getResult());
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure to catch up ends the match's own future.
    void receive(Update update) {
        Fit fit = mirror.apply(update);
        if (fit == Fit.REPEAT || fit == Fit.GAP || fit == Fit.ROLLBACK) {
            tell(listener -> listener.onDisorder(this, update, fit));
        }
        if (fit == Fit.GAP) {
            catchUp();
        } else if (fit == Fit.NEXT || fit == Fit.ROLLBACK) {
            Result ending = view().result();
            if (ending != null) {
                forget.accept(this);
            }
            tell(listener -> listener.onUpdate(this, update));
            if (ending != null) {
                result.complete(ending);
            }
        }
    }

    void end(Throwable cause) {
        forget.accept(this);
        result.completeExceptionally(cause);
    }

    private void tell(Consumer<MatchListener> news) {
        for (MatchListener listener : listeners) {
            Callbacks.guarded(() -> news.accept(listener));
        }
    }
}
