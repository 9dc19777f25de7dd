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
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Texts;
import dev.warptable.server.match.Outgoing;
import dev.warptable.server.match.Refusals;
import dev.warptable.server.match.Request;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.Ids;
import dev.warptable.server.store.Player;
import dev.warptable.server.store.Token;
import java.sql.SQLException;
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
                    case KIND_NOT_SET -> change.store((database, sender) -> sender.id());
                });
    }

    private CompletableFuture<?> register(Register asked) {
        String username = Passwords.username(asked.getUsername());
        if (username.equals(request.player().username())) {
            return accounts.passwords
                    .check(login, username, asked.getPassword())
                    .thenCompose(hash -> store((database, sender) -> {
                        if (hash.isEmpty()) {
                            throw registered();
                        }
                        return sender.id();
                    }));
        }
        return accounts.passwords
                .hash(login, asked.getPassword())
                .thenCompose(hash -> store((database, sender) -> {
                    if (!sender.isGuest()) {
                        throw registered();
                    }
                    SignIn.requireFree(database, username, sender.id());
                    database.players().setLogin(sender.id(), username, hash);
                    return sender.id();
                }));
    }

    private CompletableFuture<?> rename(String asked) {
        String name = Texts.checked("A name", asked.strip(), accounts.limits.get(Limit.NAME_CHARACTERS));
        if (name.isEmpty()) {
            throw RefusedException.malformed("A name cannot be empty.");
        }
        return store((database, sender) -> {
            database.players().setName(sender.id(), name);
            return sender.id();
        });
    }

    private static RefusedException registered() {
        return Refusals.forbidden("You already have an account.");
    }

    private CompletableFuture<?> changePassword(ChangePassword asked) {
        Passwords passwords = accounts.passwords;
        String username = request.player().username();
        return passwords
                .check(login, username, asked.getOldPassword())
                // A retry finds the new password in place.
                .thenCompose(hash -> hash.isEmpty()
                        ? passwords.check(login, username, asked.getNewPassword())
                        : CompletableFuture.completedFuture(hash))
                .thenCompose(old -> {
                    if (old.isEmpty()) {
                        throw Refusals.forbidden("The old password is wrong.");
                    }
                    return passwords.hash(login, asked.getNewPassword());
                })
                .thenCompose(hash -> store((database, sender) -> {
                    database.players().setLogin(sender.id(), username, hash);
                    database.tokens()
                            .removeIf(
                                    sender.id(),
                                    token -> token.kind() != Token.Kind.API && !token.equals(login.token()));
                    return sender.id();
                }));
    }

    private CompletableFuture<?> createToken(String asked) {
        String label = Texts.checked("A label", asked.strip(), accounts.limits.get(Limit.NAME_CHARACTERS));
        int most = accounts.limits.get(Limit.TOKENS_PER_PLAYER);
        Predicate<Token> api = token -> token.kind() == Token.Kind.API;
        Predicate<Token> retried = api.and(token -> request.id() != 0 && token.requestId() == request.id());
        return store((database, sender) -> {
            if (database.tokens().of(sender.id()).stream()
                            .filter(api.and(retried.negate()))
                            .count()
                    >= most) {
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
        CompletableFuture<String> checked = asking.isGuest()
                ? CompletableFuture.completedFuture("")
                : accounts.passwords.check(login, asking.username(), password);
        return checked.thenCompose(hash -> store((database, sender) -> {
            if (!sender.isGuest() && hash.isEmpty()) {
                throw Refusals.forbidden("The password is wrong.");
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

    private CompletableFuture<?> store(Edit edit) {
        return login.store
                .<Runnable>submit(database -> {
                    // The token or the role may have gone since the request arrived.
                    long sender = login.playerId();
                    if (!database.tokens().of(sender).contains(login.token())) {
                        throw Login.revoked();
                    }
                    long subject = edit.apply(database, database.players().get(sender));
                    Outgoing reply = Outgoing.of(ServerMessage.newBuilder().setAccount(describe(database, subject)));
                    Runnable tell = accounts.logins.changed(database, subject);
                    return () -> {
                        tell.run();
                        request.reply(reply);
                    };
                })
                .thenAccept(Runnable::run);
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
                        .setCurrent(token.equals(login.token())));
            }
        }
        return info.addAllRoles(player.sortedRoles());
    }
}
