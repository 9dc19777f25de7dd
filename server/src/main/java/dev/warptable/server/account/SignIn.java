package dev.warptable.server.account;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Hello;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Role;
import dev.warptable.server.input.Texts;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.limits.Rates;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.Store;
import dev.warptable.server.store.StoreLane;
import dev.warptable.server.store.cluster.NotificationBus;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.table.Player;
import dev.warptable.server.store.table.Token;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Answers a hello: a token, a password, a one-time link, or else a new guest. */
public final class SignIn {
    private static final int NAME_SUFFIX = 4;

    final Store store;
    final Limits limits;
    final Passwords passwords;
    final Logins logins;

    private final Rates rates;
    private final Expiry expiry;

    public SignIn(Store store, Limits limits, Rates rates, Passwords passwords) {
        this.store = store;
        this.logins = new Logins(store.time());
        this.limits = limits;
        this.rates = rates;
        this.passwords = passwords;
        this.expiry = new Expiry(limits, store.time(), logins);
    }

    public Expiry expiry() {
        return expiry;
    }

    /** Completes with a new session's token, or an empty text. Whatever happens, {@link #signOut} must follow. */
    public CompletableFuture<String> signIn(Hello hello, Login login) {
        rates.hellos.of(login.address).spend();
        if (!hello.getToken().isEmpty()) {
            return byToken(hello.getToken(), login);
        }
        if (!hello.getLink().isEmpty()) {
            return byLink(hello, login);
        }
        return hello.getUsername().isEmpty() && hello.getPassword().isEmpty()
                ? asGuest(hello, login)
                : byPassword(hello, login);
    }

    /** Keeps the connections here in step with what other servers do to their accounts. */
    public NotificationBus.Subscription followOtherServers(Executor loop) {
        StoreLane lane = store.lane(loop, limits.get(Limit.PLAYERS));
        return store.notifications().subscribe(Logins.TOPIC, loop, changed -> {
            for (long player :
                    changed.equals(NotificationBus.MISSED) ? logins.players() : List.of(Ids.parse(changed))) {
                if (!logins.of(player).isEmpty()) {
                    // If the store fails, every connection is closed anyway.
                    var unused = lane.submit(database -> logins.reread(database, player))
                            .thenAccept(Runnable::run);
                }
            }
        });
    }

    /** In the job that changed the player. Run the result after the commit, to tell their connections. */
    public Runnable changed(Database database, long player) throws SQLException {
        return logins.changed(database, player);
    }

    private void requireUnbanned(Database database, long player) throws SQLException {
        Optional<RefusedException> banned = logins.ban(database, player);
        if (banned.isPresent()) {
            throw banned.get();
        }
    }

    public void signOut(Login login) {
        logins.remove(login);
    }

    /** The code of a link that makes an administrator, in place of any earlier one. Empty if none is needed. */
    public CompletableFuture<Optional<String>> administratorLink(StoreLane lane, boolean evenIfOneExists) {
        return lane.submit(database -> {
            // Each new server on a shared database prints a link, which must not cancel the others'.
            database.tokens().removeIf(Ids.NONE, link -> evenIfOneExists || !store.isShared() || isExpired(link));
            if (!evenIfOneExists && database.players().administrators() > 0) {
                return Optional.empty();
            }
            String code = Token.newSecret();
            database.tokens().add(token(Token.Kind.ADMINISTRATOR_LINK, Ids.NONE, "", 0), code);
            return Optional.of(code);
        });
    }

    private CompletableFuture<String> byToken(String secret, Login login) {
        return login.store.submit(database -> {
            Token token = database.tokens()
                    .find(secret)
                    .filter(found -> !found.kind().isLink())
                    .orElseThrow(() -> unauthenticated("This server does not know that token."));
            requireUnbanned(database, token.player());
            Player holder = database.players().get(token.player());
            expiry.use(database, token, holder);
            logins.add(login, token, holder);
            return "";
        });
    }

    private CompletableFuture<String> asGuest(Hello hello, Login login) {
        long id = store.ids().next();
        String text = Ids.text(id);
        String name = name(hello, "Guest " + text.substring(text.length() - NAME_SUFFIX));
        rates.guests.of(login.address).spend();
        return login.store.submit(database -> {
            if (database.players().count() >= limits.get(Limit.PLAYERS)) {
                throw Refusals.limit("The server has its limit of " + limits.get(Limit.PLAYERS) + " players.");
            }
            if (database.players().countFrom(login.address) >= expiry.playersPerAddress()) {
                throw Refusals.limit(
                        "The server has its limit of " + expiry.playersPerAddress() + " players from your address.");
            }
            if (database.bans().coversGuestsFrom(login.address, store.time().wallMillis())) {
                throw Refusals.forbidden(
                        "This server takes no new guests from your address. Sign in, or ask its administrator.");
            }
            database.players().addGuest(id, name, login.address);
            return openSession(database, Player.guest(id, name), login);
        });
    }

    private CompletableFuture<String> byPassword(Hello hello, Login login) {
        String username = Passwords.username(hello.getUsername());
        return passwords
                .check(login, username, hello.getPassword(), hello.getDeviceKey())
                .thenCompose(hash -> login.store.submit(database -> {
                    // The password may have been changed while it was being checked.
                    if (hash.isEmpty() || !hash.equals(database.players().passwordHash(username))) {
                        throw unauthenticated("That username and password do not match.");
                    }
                    Player player = database.players().named(username).orElseThrow();
                    requireUnbanned(database, player.id());
                    dropOldestSessions(database, player.id());
                    Runnable tell = logins.changed(database, player.id());
                    return Map.entry(openSession(database, player, login), tell);
                }))
                .thenApply(SignIn::told);
    }

    private CompletableFuture<String> byLink(Hello hello, Login login) {
        // Looking first means that a wrong code costs no hash.
        return login.store
                .submit(database -> {
                    Token link = link(database, hello.getLink());
                    return Map.entry(
                            link.id(),
                            link.player() == Ids.NONE
                                    ? Passwords.username(hello.getUsername())
                                    : database.players().get(link.player()).username());
                })
                .thenCompose(linkAndUsername -> passwords.hash(
                        login, linkAndUsername.getKey(), linkAndUsername.getValue(), hello.getPassword()))
                .thenCompose(hash -> login.store.submit(database -> {
                    Token link = link(database, hello.getLink());
                    requireUnbanned(database, link.player());
                    Player player = link.player() == Ids.NONE
                            ? newAdministrator(database, hello)
                            : database.players().get(link.player());
                    database.players().setLogin(player.id(), player.username(), hash);
                    // Whoever had the old password may have made tokens too.
                    database.tokens().removeIf(link.player(), token -> true);
                    Runnable tell = logins.changed(database, player.id());
                    return Map.entry(openSession(database, player, login), tell);
                }))
                .thenApply(SignIn::told);
    }

    private static String told(Map.Entry<String, Runnable> tokenAndNews) {
        tokenAndNews.getValue().run();
        return tokenAndNews.getKey();
    }

    private Token link(Database database, String code) throws SQLException {
        return database.tokens()
                .find(code)
                .filter(token -> token.kind().isLink() && !isExpired(token))
                .orElseThrow(() -> unauthenticated("That link has been used, has expired or was replaced."));
    }

    /** Uses up an administrator link, and with it every other. */
    void redeemAdministratorLink(Database database, String code) throws SQLException {
        if (link(database, code).kind() != Token.Kind.ADMINISTRATOR_LINK) {
            throw RefusedException.malformed("That link resets a password, and makes no administrator.");
        }
        database.tokens().removeIf(Ids.NONE, link -> true);
    }

    private boolean isExpired(Token link) {
        return link.createdMillis() <= store.time().wallMillis() - limits.get(Limit.LINK_MILLIS);
    }

    private Player newAdministrator(Database database, Hello hello) throws SQLException {
        String username = Passwords.username(hello.getUsername());
        requireFree(database, username, Ids.NONE);
        Player player =
                new Player(store.ids().next(), name(hello, username), username, Set.of(Role.ROLE_ADMINISTRATOR));
        database.players().addGuest(player.id(), player.name());
        database.players().setRoles(player.id(), player.roles());
        return player;
    }

    static void requireFree(Database database, String username, long asker) throws SQLException {
        Texts.name("A username", username, username.length());
        if (database.players()
                .named(username)
                .filter(owner -> owner.id() != asker)
                .isPresent()) {
            throw new RefusedException(RefusalCode.REFUSAL_CODE_TAKEN, "The username " + username + " is taken.");
        }
    }

    private void dropOldestSessions(Database database, long player) throws SQLException {
        List<Token> sessions = database.tokens().of(player).stream()
                .filter(token -> token.kind() == Token.Kind.SESSION)
                .toList();
        int surplus = Math.max(0, sessions.size() + 1 - limits.get(Limit.TOKENS_PER_PLAYER));
        database.tokens().removeIf(player, sessions.subList(0, surplus)::contains);
    }

    private String openSession(Database database, Player player, Login login) throws SQLException {
        String secret = Token.newSecret();
        Token session = token(Token.Kind.SESSION, player.id(), "", 0);
        database.tokens().add(session, secret);
        logins.add(login, session, player);
        return secret;
    }

    Token token(Token.Kind kind, long player, String label, long requestId) {
        long now = store.time().wallMillis();
        return new Token(store.ids().next(), kind, player, label, requestId, now, now);
    }

    private String name(Hello hello, String otherwise) {
        return hello.getName().isBlank() ? otherwise : name(hello.getName());
    }

    String name(String asked) {
        return Texts.name("A name", asked.strip(), limits.get(Limit.NAME_CHARACTERS));
    }

    private static RefusedException unauthenticated(String message) {
        return new RefusedException(RefusalCode.REFUSAL_CODE_UNAUTHENTICATED, message);
    }
}
