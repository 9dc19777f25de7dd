package dev.warptable.server.net;

import io.netty.buffer.UnpooledByteBufAllocator;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.net.ssl.SSLException;

/** Reads the server's certificate and key. */
public final class Tls {
    private Tls() {}

    /** Throws, with one line for the user, unless a client could finish a handshake with them. */
    public static SslContext load(Path certificate, Path key) throws IOException {
        for (Path file : List.of(certificate, key)) {
            if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
                throw new IOException("Cannot read " + file + ".");
            }
        }
        SslContext server;
        try {
            server = SslContextBuilder.forServer(certificate.toFile(), key.toFile())
                    .build();
        } catch (IllegalArgumentException | SSLException e) {
            throw new IOException(
                    "TLS needs a PEM certificate chain and an unencrypted PKCS #8 key (BEGIN PRIVATE KEY). "
                            + e.getMessage(),
                    e);
        }
        try {
            shakeHands(server);
        } catch (DecoderException e) {
            throw new IOException(
                    "The key in " + key + " does not work with the first certificate in " + certificate
                            + ". Use the key that it was issued for, and put the server's own certificate first.",
                    e);
        }
        return server;
    }

    // In memory. The client trusts any issuer, and still checks that the server has the certificate's key.
    private static void shakeHands(SslContext server) throws SSLException {
        SslContext client = SslContextBuilder.forClient()
                .trustManager(InsecureTrustManagerFactory.INSTANCE)
                .endpointIdentificationAlgorithm(null)
                .build();
        EmbeddedChannel speaker = new EmbeddedChannel(client.newHandler(UnpooledByteBufAllocator.DEFAULT));
        EmbeddedChannel listener = new EmbeddedChannel(server.newHandler(UnpooledByteBufAllocator.DEFAULT));
        while (!speaker.outboundMessages().isEmpty()) {
            for (Object bytes = speaker.readOutbound(); bytes != null; bytes = speaker.readOutbound()) {
                listener.writeInbound(bytes);
            }
            EmbeddedChannel next = listener;
            listener = speaker;
            speaker = next;
        }
    }
}
