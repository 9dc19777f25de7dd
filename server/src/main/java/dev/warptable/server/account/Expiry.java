package dev.warptable.server.account;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Role;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.table.Player;
import dev.warptable.server.store.table.Token;
import dev.warptable.server.store.table.TokenTable;
import dev.warptable.server.store.time.Time;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/**
 * Ends accounts' old sessions, and removes unused guests who own nothing. A hello or an open connection renews a session,
 * but not an administrator's. Only the store's thread uses it.
 */
public final class Expiry {
    /** How often every server should {@link #sweep}, and how seldom a session's use is written down. */
    public static final Duration PERIOD = Duration.ofHours(1);

    // Several periods, so that a guest who is connected to another server has been renewed there.
    private static final Duration UNUSED_WHEN_CROWDED = PERIOD.multipliedBy(6);
    private static final int ADDRESSES_TO_FILL = 20;
    private static final int PAGE_SESSIONS = 500;
    private static final int PAGE_CHANGES = 50;

    private final Limits limits;
    private final Time time;
    private final Logins logins;

    Expiry(Limits limits, Time time, Logins logins) {
        this.limits = limits;
        this.time = time;
        this.logins = logins;
    }

    /** How many of the players may have come from one address, so that it cannot fill the server with guests who own things. */
    int playersPerAddress() {
        return Math.max(limits.get(Limit.PLAYERS) / ADDRESSES_TO_FILL, limits.get(Limit.GUESTS_PER_ADDRESS));
    }

    /** At a hello. Refuses a session that has expired, and otherwise records its use. */
    void use(Database database, Token token, Player holder) throws SQLException {
        if (token.kind() != Token.Kind.SESSION) {
            return;
        }
        if (hasExpired(token, holder)) {
            throw expired();
        }
        if (isRenewedByUse(token, holder)) {
            database.tokens().renew(token.id(), time.wallMillis());
        }
    }

    /** One page of sessions, from above an id. Returns where the next begins, or {@link Ids#NONE} after the last. */
    public long sweep(Database database, long above) throws SQLException {
        boolean crowded = database.players().count() > limits.get(Limit.PLAYERS) / 2;
        List<TokenTable.Session> page = database.tokens().sessions(above, PAGE_SESSIONS);
        int changes = 0;
        for (TokenTable.Session session : page) {
            if (review(database, session, crowded) && ++changes == PAGE_CHANGES) {
                return session.token().id();
            }
        }
        return page.size() < PAGE_SESSIONS
                ? Ids.NONE
                : page.get(PAGE_SESSIONS - 1).token().id();
    }

    /** Returns whether it wrote. */
    private boolean review(Database database, TokenTable.Session session, boolean crowded) throws SQLException {
        Token token = session.token();
        List<Login> connected = logins.of(token.player()).stream()
                .filter(login -> login.uses(token))
                .toList();
        if (token.renewedMillis() == 0 || (!connected.isEmpty() && isRenewedByUse(token, session.holder()))) {
            database.tokens().renew(token.id(), time.wallMillis());
        } else if (hasExpired(token, session.holder())) {
            database.tokens().removeIf(token.player(), token::equals);
            database.post(Logins.TOPIC, Ids.text(token.player()));
            // It has expired whether or not this commits, so its connections need not wait.
            connected.forEach(login -> login.end(expired()));
        } else if (session.emptyGuest() && isOlderThan(token, keptUnused(session, crowded))) {
            database.tokens().removeIf(token.player(), any -> true);
            database.players().remove(token.player());
        } else {
            return false;
        }
        return true;
    }

    private Duration keptUnused(TokenTable.Session session, boolean crowded) {
        return crowded || session.playersFromAddress() > playersPerAddress() / 2
                ? UNUSED_WHEN_CROWDED
                : Duration.ofDays(limits.get(Limit.UNUSED_GUEST_DAYS));
    }

    private boolean isRenewedByUse(Token session, Player holder) {
        return session.renewedMillis() == 0 || (!holder.may(Role.ROLE_ADMINISTRATOR) && isOlderThan(session, PERIOD));
    }

    /** A guest's session is their only way back, so it never does. */
    private boolean hasExpired(Token session, Player holder) {
        return !holder.isGuest() && isOlderThan(session, Duration.ofDays(limits.get(Limit.SESSION_DAYS)));
    }

    private boolean isOlderThan(Token session, Duration age) {
        return session.renewedMillis() != 0 && session.renewedMillis() <= time.wallMillis() - age.toMillis();
    }

    private static RefusedException expired() {
        return new RefusedException(
                RefusalCode.REFUSAL_CODE_UNAUTHENTICATED, "Your session has expired. Sign in again.");
    }
}
