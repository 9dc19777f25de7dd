package dev.warptable.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.Hello;
import dev.warptable.proto.Ping;
import dev.warptable.proto.TournamentRequest;
import dev.warptable.proto.Welcome;
import org.junit.jupiter.api.Test;

class ProtoCommentsTest {
    private final ProtoComments comments = new ProtoComments();

    @Test
    void aMessageHasItsCommentWithoutTheNameOfItsReply() {
        assertThat(comments.on(Hello.getDescriptor())).hasValue("The first message on a connection.");
        assertThat(comments.on(Ping.getDescriptor())).isEmpty();
    }

    @Test
    void aFieldHasItsOwnCommentOrNone() {
        assertThat(comments.on(Welcome.getDescriptor().findFieldByName("bots"))).hasValue("Weakest first.");
        assertThat(comments.on(Welcome.getDescriptor().findFieldByName("roles")))
                .isEmpty();
        assertThat(comments.on(TournamentRequest.getDescriptor().findFieldByName("revise")))
                .hasValueSatisfying(text -> assertThat(text).startsWith("Replaces the plan."));
    }
}
