package dev.warptable.sdk;

import dev.warptable.proto.AccountInfo;
import dev.warptable.proto.AccountRequest;
import dev.warptable.proto.ChangePassword;
import dev.warptable.proto.CreateToken;
import dev.warptable.proto.IssueReset;
import dev.warptable.proto.Register;
import dev.warptable.proto.RevokeToken;
import dev.warptable.proto.Role;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.SetRoles;
import dev.warptable.sdk.connection.PendingRequests;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The signed-in player's account and, for an administrator, other people's. docs/host/access.md says who may do what. */
public final class Account {
    private final PendingRequests requests;

    Account(PendingRequests requests) {
        this.requests = requests;
    }

    /** Fetches the account's username, roles and tokens. */
    public CompletableFuture<AccountInfo> show() {
        return send(AccountRequest.newBuilder());
    }

    /** Turns this guest into an account, which keeps its seats and its token. */
    public CompletableFuture<AccountInfo> register(String username, String password) {
        return register(username, password, "");
    }

    /**
     * Registers with the code of an administrator link, which also grants the administrator's role. A player who
     * already has an account passes its own username and password.
     */
    public CompletableFuture<AccountInfo> register(String username, String password, String link) {
        return send(AccountRequest.newBuilder()
                .setRegister(Register.newBuilder()
                        .setUsername(username)
                        .setPassword(password)
                        .setLink(link)));
    }

    /** Changes the password, and signs out every other session. */
    public CompletableFuture<AccountInfo> changePassword(String old, String replacement) {
        return send(AccountRequest.newBuilder()
                .setChangePassword(
                        ChangePassword.newBuilder().setOldPassword(old).setNewPassword(replacement)));
    }

    /** Creates a token for {@link ClientSettings#withToken}, which plays as this account and can do nothing else. */
    public CompletableFuture<String> createToken(String label) {
        return send(AccountRequest.newBuilder()
                        .setCreateToken(CreateToken.newBuilder().setLabel(label)))
                .thenApply(AccountInfo::getSecret);
    }

    /** Revokes a token, and closes the connections that use it. {@link #show} lists the token ids. */
    public CompletableFuture<AccountInfo> revokeToken(String tokenId) {
        return send(AccountRequest.newBuilder()
                .setRevokeToken(RevokeToken.newBuilder().setTokenId(tokenId)));
    }

    /** For an administrator: replaces all of that user's roles with these. */
    public CompletableFuture<AccountInfo> setRoles(String username, Role... roles) {
        return send(AccountRequest.newBuilder()
                .setSetRoles(SetRoles.newBuilder().setUsername(username).addAllRoles(List.of(roles))));
    }

    /**
     * For an administrator: issues a one-time code with which that user sets a new password, through
     * {@link ClientSettings#withLink} or the page's {@code #reset=}.
     */
    public CompletableFuture<String> issueReset(String username) {
        return send(AccountRequest.newBuilder()
                        .setIssueReset(IssueReset.newBuilder().setUsername(username)))
                .thenApply(AccountInfo::getSecret);
    }

    private CompletableFuture<AccountInfo> send(AccountRequest.Builder request) {
        return requests.send(message -> message.setAccount(request), ServerMessage::getAccount);
    }
}
