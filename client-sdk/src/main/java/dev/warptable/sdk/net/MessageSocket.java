package dev.warptable.sdk.net;

import com.google.protobuf.CodedOutputStream;
import dev.warptable.proto.ClientMessage;
import dev.warptable.proto.ServerMessage;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler.ClientHandshakeStateEvent;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.protobuf.ProtobufVarint32FrameDecoder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslHandshakeCompletionEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;

/** One TCP or WebSocket connection that carries protocol messages. Internal to the SDK, and used on one event loop. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends in Owner.closed.
public final class MessageSocket {
    private static final int MAX_MESSAGE_BYTES = 16 << 20;
    private static final int MAX_HANDSHAKE_BYTES = 64 << 10;

    /** Told what happens to a socket. Nothing follows {@link #closed}, which comes exactly once. */
    public interface Owner {
        void opened();

        void received(ServerMessage message);

        void closed(Throwable cause);
    }

    private final ServerAddress address;
    private final Trust trust;
    private final Owner owner;
    private @Nullable Channel channel;
    private boolean ended;

    /** Creates a socket that does nothing until {@link #open} is called. */
    public MessageSocket(ServerAddress address, Trust trust, Owner owner) {
        this.trust = trust;
        this.address = address;
        this.owner = owner;
    }

    /** Connects on that loop. */
    public void open(EventLoop loop) {
        ChannelFactory<Channel> channels = ClientThreads::newChannel;
        ChannelFuture connecting = new Bootstrap()
                .group(loop)
                .channelFactory(channels)
                .option(ChannelOption.TCP_NODELAY, true)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel opened) throws SSLException {
                        channel = opened;
                        if (address.isSecure()) {
                            opened.pipeline().addLast(tls(opened));
                        }
                        addFraming(opened.pipeline());
                        opened.pipeline().addLast(new Reader());
                    }
                })
                .connect(address.uri().getHost(), address.uri().getPort());
        connecting.addListener(done -> {
            if (!done.isSuccess()) {
                // A socket that could not be made at all reports on another thread.
                loop.execute(() -> close(done.cause()));
            }
        });
    }

    private SslHandler tls(Channel opened) throws SSLException {
        String host = address.uri().getHost();
        SslHandler handler =
                trust.context().newHandler(opened.alloc(), host, address.uri().getPort());
        // The JDK names a host only if it has a dot, and a proxy picks its certificate by that name.
        if (host.matches("[A-Za-z]([A-Za-z0-9-]{0,61}[A-Za-z0-9])?")) {
            SSLParameters parameters = handler.engine().getSSLParameters();
            parameters.setServerNames(List.of(new SNIHostName(host)));
            handler.engine().setSSLParameters(parameters);
        }
        return handler;
    }

    private void addFraming(ChannelPipeline pipeline) {
        if (!address.isWebSocket()) {
            pipeline.addLast(new ProtobufVarint32FrameDecoder(MAX_MESSAGE_BYTES));
            return;
        }
        pipeline.addLast(
                new HttpClientCodec(),
                new HttpObjectAggregator(MAX_HANDSHAKE_BYTES),
                new WebSocketClientProtocolHandler(WebSocketClientProtocolConfig.newBuilder()
                        .webSocketUri(address.uri())
                        .maxFramePayloadLength(MAX_MESSAGE_BYTES)
                        .generateOriginHeader(false)
                        .withUTF8Validator(false)
                        .build()),
                new WebSocketFrameAggregator(MAX_MESSAGE_BYTES));
    }

    /** Sends one message. */
    public void send(ClientMessage message) {
        if (channel == null || ended) {
            return;
        }
        int size = message.getSerializedSize();
        boolean prefixed = !address.isWebSocket();
        byte[] bytes = new byte[size + (prefixed ? CodedOutputStream.computeUInt32SizeNoTag(size) : 0)];
        CodedOutputStream out = CodedOutputStream.newInstance(bytes);
        try {
            if (prefixed) {
                out.writeUInt32NoTag(size);
            }
            message.writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteBuf buffer = channel.alloc().ioBuffer(bytes.length).writeBytes(bytes);
        channel.writeAndFlush(prefixed ? buffer : new BinaryWebSocketFrame(buffer), channel.voidPromise());
    }

    /** Ends the socket for that cause. */
    public void close(Throwable cause) {
        if (ended) {
            return;
        }
        ended = true;
        if (channel != null) {
            channel.close();
        }
        owner.closed(cause);
    }

    private final class Reader extends SimpleChannelInboundHandler<Object> {
        @Override
        public void channelActive(ChannelHandlerContext context) {
            if (!address.isWebSocket() && !ended) {
                owner.opened();
            }
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event instanceof SslHandshakeCompletionEvent handshake && !handshake.isSuccess()) {
                close(new IOException(
                        "the TLS handshake failed (" + handshake.cause().getMessage() + ")", handshake.cause()));
            } else if (event == ClientHandshakeStateEvent.HANDSHAKE_COMPLETE && !ended) {
                owner.opened();
            }
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, Object frame) throws IOException {
            if (!ended) {
                ByteBuf bytes = frame instanceof WebSocketFrame web ? web.content() : (ByteBuf) frame;
                owner.received(ServerMessage.parseFrom(ByteBufUtil.getBytes(bytes)));
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            close(new IOException("the server closed the connection"));
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            close(cause);
        }
    }
}
