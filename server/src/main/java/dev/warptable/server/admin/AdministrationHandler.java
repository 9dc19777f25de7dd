package dev.warptable.server.admin;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Administration;
import dev.warptable.proto.AdministrationRequest;
import dev.warptable.proto.Ban;
import dev.warptable.proto.BanPlayer;
import dev.warptable.proto.FindPlayers;
import dev.warptable.proto.PlayerInfo;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Role;
import dev.warptable.proto.ServerInfo;
import dev.warptable.proto.ServerMessage;
import dev.warptable.server.account.Deletion;
import dev.warptable.server.account.SignIn;
import dev.warptable.server.input.Texts;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.lobby.Lobby;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.request.Request;
import dev.warptable.server.services.Services;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.table.Player;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One request of an administrator. Each kind is safe to send again. */
public final class AdministrationHandler {
    private static final Logger LOG = LoggerFactory.getLogger(AdministrationHandler.class);
    private static final int LONGEST_REASON = 300;

    private final SignIn accounts;
    private final Limits limits;
    private final long nowMillis;
    private final Administration.Builder report = Administration.newBuilder();
    private Runnable afterwards = () -> {};

    private AdministrationHandler(SignIn accounts, Services services) {
        this.accounts = accounts;
        this.limits = services.limits();
        this.nowMillis = services.store().time().wallMillis();
    }

    /** Either throws a {@link RefusedException} or sees that the request is answered. */
    public static void handle(
            SignIn accounts, Services services, StoreLane store, Request request, AdministrationRequest asked) {
        requireAdministrator(request.player());
        AdministrationHandler work = new AdministrationHandler(accounts, services);
        request.dependsOn(store.write(
                        database -> work.apply(database, request.player().id(), asked))
                .thenRun(() -> {
                    work.afterwards.run();
                    request.reply(Outgoing.of(ServerMessage.newBuilder().setAdministration(work.report)));
                }));
    }

    private static Player requireAdministrator(Player sender) {
        if (!sender.may(Role.ROLE_ADMINISTRATOR)) {
            throw Refusals.forbidden("Only an administrator may do that.");
        }
        return sender;
    }

    private void apply(Database database, long senderId, AdministrationRequest asked) throws SQLException {
        // The role may have gone since the request arrived.
        Player sender = requireAdministrator(database.players().get(senderId));
        switch (asked.getKindCase()) {
            case FIND -> find(database, asked.getFind());
            case BAN -> ban(database, sender, asked.getBan());
            case LIFT_BAN -> lift(database, sender, Ids.parse(asked.getLiftBan()));
            case DELETE_PLAYER -> delete(database, sender, Ids.parse(asked.getDeletePlayer()));
            case KIND_NOT_SET -> {}
        }
        report.setPlayerCount(database.players().count())
                .setUnfinishedMatches(database.matches().countUnfinished());
        database.owners()
                .byServer()
                .forEach((address, owns) -> report.addServers(
                        ServerInfo.newBuilder().setAddress(address).setOwns(owns)));
    }

    private void find(Database database, FindPlayers find) throws SQLException {
        String text = Texts.checked(
                "A search", find.getText().strip().replaceFirst("^@", ""), limits.get(Limit.NAME_CHARACTERS));
        int size = limits.get(Limit.PAGE_MATCHES);
        List<Player> found =
                database.players().search(text, find.getOnly(), nowMillis, Lobby.below(find.getPageToken()), size + 1);
        for (Player player : found.subList(0, Math.min(size, found.size()))) {
            describe(database, player);
        }
        if (found.size() > size) {
            report.setNextPageToken(Ids.text(found.get(size - 1).id()));
        }
    }

    private void ban(Database database, Player sender, BanPlayer asked) throws SQLException {
        Player subject = database.players()
                .find(Ids.parse(asked.getPlayerId()))
                .orElseThrow(() ->
                        new RefusedException(RefusalCode.REFUSAL_CODE_NOT_FOUND, "There is no player with that id."));
        requireOrdinary(subject);
        Ban.Builder ban = Ban.newBuilder()
                .setReason(Texts.checked("A reason", asked.getReason().strip(), LONGEST_REASON))
                .setNewGuestsToo(asked.getNewGuestsToo())
                .setBy(sender.username());
        if (asked.getDays() != 0) {
            ban.setUntilMillis(nowMillis + TimeUnit.DAYS.toMillis(Integer.toUnsignedLong(asked.getDays())));
        }
        database.bans().put(subject.id(), ban.build());
        changed(database, sender, "banned", subject.id());
        describe(database, subject);
    }

    private void lift(Database database, Player sender, long player) throws SQLException {
        if (database.bans().of(player, nowMillis).isPresent()) {
            database.bans().lift(player);
            changed(database, sender, "lifted the ban on", player);
        }
    }

    private void delete(Database database, Player sender, long player) throws SQLException {
        Optional<Player> subject = database.players().find(player);
        if (subject.isPresent()) {
            requireOrdinary(subject.get());
            Deletion.begin(database, subject.get());
            changed(database, sender, "deleted", player);
        }
    }

    private static void requireOrdinary(Player subject) {
        if (subject.may(Role.ROLE_ADMINISTRATOR)) {
            throw RefusedException.illegal("That is an administrator. Take away the role first.");
        }
    }

    private void changed(Database database, Player sender, String act, long player) throws SQLException {
        Runnable tell = accounts.changed(database, player);
        afterwards = () -> {
            tell.run();
            LOG.info("{} {} player {}", sender.username(), act, Ids.text(player));
        };
    }

    private void describe(Database database, Player player) throws SQLException {
        PlayerInfo.Builder info = PlayerInfo.newBuilder()
                .setPlayerId(Ids.text(player.id()))
                .setName(player.name())
                .setUsername(player.username())
                .addAllRoles(player.sortedRoles())
                .setJoinedMillis(Ids.wallMillisOf(player.id()))
                .setUnfinishedMatches((int) database.matches().countUnfinished(player.id()));
        database.bans().of(player.id(), nowMillis).ifPresent(info::setBan);
        report.addPlayers(info);
    }
}
