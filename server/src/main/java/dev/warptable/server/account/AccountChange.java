package dev.warptable.server.account;

import dev.warptable.engine.RefusedException;
import dev.warptable.proto.AccountInfo;
import dev.warptable.proto.AccountRequest;
import dev.warptable.proto.ChangePassword;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.Register;
import dev.warptable.proto.Role;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.SetRoles;
import dev.warptable.proto.TokenInfo;
import dev.warptable.server.competition.results.EntryHolders;
import dev.warptable.server.input.Texts;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.request.Request;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.id.Ids;
import dev.warptable.server.store.table.Player;
import dev.warptable.server.store.table.Token;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** One request about an account. Each kind is safe to send again. */
public final class AccountChange {
    /** Runs on the store's thread, and returns the account that the reply describes. */
    private interface Edit {
        long apply(Database database, Player sender) throws SQLException;
    }

    private final SignIn accounts;
    private final Login login;
    private final Request request;
    private String secret = "";

    private AccountChange(SignIn accounts, Login login, Request request) {
        this.accounts = accounts;
        this.login = login;
        this.request = request;
    }

    /** Either throws a {@link RefusedException} or sees that the request is answered. */
    public static void handle(SignIn accounts, Login login, Request request, AccountRequest asked) {
        boolean reading = asked.getKindCase() == AccountRequest.KindCase.KIND_NOT_SET;
        if (!reading && login.token().kind() == Token.Kind.API) {
            throw Refusals.forbidden("An API token cannot change an account. Sign in with the password.");
        }
        if (!reading
                && !asked.hasRegister()
                && !asked.hasRename()
                && !asked.hasDeleteAccount()
                && request.player().isGuest()) {
            throw Refusals.forbidden("A guest must register first.");
        }
        AccountChange change = new AccountChange(accounts, login, request);
        request.dependsOn(
                switch (asked.getKindCase()) {
                    case REGISTER -> change.register(asked.getRegister());
                    case RENAME -> change.rename(asked.getRename());
                    case CHANGE_PASSWORD -> change.changePassword(asked.getChangePassword());
                    case CREATE_TOKEN ->
                        change.createToken(asked.getCreateToken().getLabel());
                    case REVOKE_TOKEN ->
                        change.revoke(Ids.parse(asked.getRevokeToken().getTokenId()));
                    case SET_ROLES -> change.setRoles(asked.getSetRoles());
                    case ISSUE_RESET -> change.issueReset(asked.getIssueReset().getUsername());
                    case DELETE_ACCOUNT ->
                        change.delete(asked.getDeleteAccount().getPassword());
                    case KIND_NOT_SET -> change.show();
                });
    }

    private CompletableFuture<?> register(Register asked) {
        String username = Passwords.username(asked.getUsername());
        if (username.equals(request.player().username())) {
            return accounts.passwords
                    .checkOwn(login, asked.getPassword())
                    .thenCompose(hash -> store((database, sender) -> {
                        if (hash.isEmpty()) {
                            throw asked.getLink().isEmpty() ? registered() : wrongPassword();
                        }
                        return promote(database, sender, asked.getLink());
                    }));
        }
        return accounts.passwords
                .hash(login, Ids.NONE, username, asked.getPassword())
                .thenCompose(hash -> store((database, sender) -> {
                    if (!sender.isGuest()) {
                        throw registered();
                    }
                    SignIn.requireFree(database, username, sender.id());
                    promote(database, sender, asked.getLink());
                    database.players().setLogin(sender.id(), username, hash);
                    EntryHolders.registered(
                            database, sender.id(), accounts.store.time().wallMillis());
                    return sender.id();
                }));
    }

    /** Gives the administrator's role for a link, if there is one. A retry finds the role in place. */
    private long promote(Database database, Player sender, String link) throws SQLException {
        if (!link.isEmpty() && !sender.may(Role.ROLE_ADMINISTRATOR)) {
            accounts.redeemAdministratorLink(database, link);
            Set<Role> roles = new HashSet<>(sender.roles());
            roles.add(Role.ROLE_ADMINISTRATOR);
            database.players().setRoles(sender.id(), roles);
        }
        return sender.id();
    }

    private CompletableFuture<?> rename(String asked) {
        String name = accounts.name(asked);
        return store((database, sender) -> {
            database.players().setName(sender.id(), name);
            return sender.id();
        });
    }

    private static RefusedException registered() {
        return Refusals.forbidden("You already have an account.");
    }

    private static RefusedException wrongPassword() {
        return Refusals.forbidden("The password is wrong.");
    }

    private CompletableFuture<?> changePassword(ChangePassword asked) {
        return accounts.passwords
                .checkOwn(login, asked.getOldPassword())
                .thenCompose(old ->
                        old.isEmpty() ? answerIfRetry(asked.getNewPassword()) : setPassword(asked.getNewPassword()));
    }

    private CompletableFuture<Void> setPassword(String password) {
        long session = login.token().id();
        return accounts.passwords
                .hash(login, session, request.player().username(), password)
                .thenCompose(hash -> store((database, sender) -> {
                    database.players().setLogin(sender.id(), sender.username(), hash);
                    database.tokens().setRequestId(session, request.id());
                    database.tokens()
                            .removeIf(sender.id(), token -> token.kind() != Token.Kind.API && !login.uses(token));
                    return sender.id();
                }));
    }

    /** The old password is rightly gone if this very request, from this session, has put the new one in its place. */
    private CompletableFuture<Void> answerIfRetry(String password) {
        return login.store
                .submit(database -> database.tokens().find(login.token().id()))
                .thenCompose(session -> session.filter(this::hasThisRequestsId).isPresent()
                        ? accounts.passwords.checkOwn(login, password)
                        : CompletableFuture.completedFuture(""))
                .thenCompose(hash -> {
                    if (hash.isEmpty()) {
                        throw Refusals.forbidden("The old password is wrong.");
                    }
                    return show();
                });
    }

    private boolean hasThisRequestsId(Token token) {
        return request.id() != 0 && token.requestId() == request.id();
    }

    private CompletableFuture<?> createToken(String asked) {
        String label = Texts.checked("A label", asked.strip(), accounts.limits.get(Limit.NAME_CHARACTERS));
        int most = accounts.limits.get(Limit.TOKENS_PER_PLAYER);
        Predicate<Token> api = token -> token.kind() == Token.Kind.API;
        Predicate<Token> retried = api.and(this::hasThisRequestsId);
        return store((database, sender) -> {
            List<Token> tokens = database.tokens().of(sender.id());
            if (tokens.stream().anyMatch(retried.and(token -> !token.label().equals(label)))) {
                throw Refusals.reusedId(request.id());
            }
            if (tokens.stream().filter(api.and(retried.negate())).count() >= most) {
                throw Refusals.limit("An account may have " + most + " API tokens. Revoke one first.");
            }
            database.tokens().removeIf(sender.id(), retried);
            return issue(database, accounts.token(Token.Kind.API, sender.id(), label, request.id()));
        });
    }

    private CompletableFuture<?> revoke(long id) {
        return store((database, sender) -> {
            database.tokens().removeIf(sender.id(), token -> token.id() == id);
            return sender.id();
        });
    }

    private CompletableFuture<?> setRoles(SetRoles asked) {
        Set<Role> roles = Set.copyOf(asked.getRolesList());
        if (roles.contains(Role.ROLE_UNSPECIFIED) || roles.contains(Role.UNRECOGNIZED)) {
            throw RefusedException.malformed("There is no such role.");
        }
        return store((database, sender) -> {
            Player subject = administered(database, sender, asked.getUsername());
            if (!roles.contains(Role.ROLE_ADMINISTRATOR)) {
                requireAnotherAdministrator(database, subject);
            }
            database.players().setRoles(subject.id(), roles);
            return subject.id();
        });
    }

    static void requireAnotherAdministrator(Database database, Player leaving) throws SQLException {
        if (leaving.may(Role.ROLE_ADMINISTRATOR) && database.players().administrators() == 1) {
            throw RefusedException.illegal("The last administrator cannot step down. Appoint another first.");
        }
    }

    private CompletableFuture<?> delete(String password) {
        Player asking = request.player();
        CompletableFuture<String> checked =
                asking.isGuest() ? CompletableFuture.completedFuture("") : accounts.passwords.checkOwn(login, password);
        return checked.thenCompose(hash -> store((database, sender) -> {
            if (!sender.isGuest() && hash.isEmpty()) {
                throw wrongPassword();
            }
            Deletion.begin(database, sender);
            return sender.id();
        }));
    }

    private CompletableFuture<?> issueReset(String username) {
        return store((database, sender) -> {
            long subject = administered(database, sender, username).id();
            database.tokens().removeIf(subject, token -> token.kind().isLink());
            return issue(database, accounts.token(Token.Kind.RESET_LINK, subject, "", 0));
        });
    }

    private static Player administered(Database database, Player sender, String username) throws SQLException {
        if (!sender.may(Role.ROLE_ADMINISTRATOR)) {
            throw Refusals.forbidden("Only an administrator may do that.");
        }
        return database.players()
                .named(Passwords.username(username))
                .orElseThrow(() -> new RefusedException(
                        RefusalCode.REFUSAL_CODE_NOT_FOUND,
                        "There is no account named " + RefusedException.quote(username) + "."));
    }

    private long issue(Database database, Token token) throws SQLException {
        secret = Token.newSecret();
        database.tokens().add(token, secret);
        return token.player();
    }

    private CompletableFuture<Void> show() {
        return login.store
                .submit(database -> reply(database, sender(database).id()))
                .thenAccept(request::reply);
    }

    private CompletableFuture<Void> store(Edit edit) {
        return login.store
                .<Runnable>submit(database -> {
                    long subject = edit.apply(database, sender(database));
                    Outgoing reply = reply(database, subject);
                    Runnable tell = accounts.logins.changed(database, subject);
                    return () -> {
                        tell.run();
                        request.reply(reply);
                    };
                })
                .thenAccept(Runnable::run);
    }

    /** As they are now, since the token or the role may have gone since the request arrived. */
    private Player sender(Database database) throws SQLException {
        return database.players()
                .get(database.tokens()
                        .find(login.token().id())
                        .orElseThrow(Login::revoked)
                        .player());
    }

    private Outgoing reply(Database database, long subject) throws SQLException {
        return Outgoing.of(ServerMessage.newBuilder().setAccount(describe(database, subject)));
    }

    private AccountInfo.Builder describe(Database database, long subject) throws SQLException {
        Player player = database.players().get(subject);
        AccountInfo.Builder info = AccountInfo.newBuilder()
                .setPlayerId(Ids.text(subject))
                .setUsername(player.username())
                .setName(player.name())
                .setSecret(secret);
        if (login.token().kind() == Token.Kind.API) {
            return info;
        }
        for (Token token : subject == login.playerId() ? database.tokens().of(subject) : List.<Token>of()) {
            if (!token.kind().isLink()) {
                info.addTokens(TokenInfo.newBuilder()
                        .setTokenId(Ids.text(token.id()))
                        .setApi(token.kind() == Token.Kind.API)
                        .setLabel(token.label())
                        .setCreatedMillis(token.createdMillis())
                        .setCurrent(login.uses(token)));
            }
        }
        if (player.isGuest()) {
            info.setGuestOwnsSomething(database.players().ownsSomething(subject));
        } else if (subject == login.playerId()) {
            info.setDeviceKey(
                    DeviceKeys.of(login.token().id(), database.players().passwordHash(player.username())));
        }
        return info.addAllRoles(player.sortedRoles());
    }
}
