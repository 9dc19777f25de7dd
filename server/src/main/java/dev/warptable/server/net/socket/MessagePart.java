package dev.warptable.server.net.socket;

import com.google.protobuf.ByteString;

/**
 * As much of a message as a socket has just brought, which is usually all of it.
 *
 * @param toCome how many more bytes its frame has. More frames of the same WebSocket message may follow those
 */
record MessagePart(Framing framing, ByteString bytes, long toCome, boolean isLast) {}
