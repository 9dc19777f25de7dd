package dev.warptable.server.store.sqlite;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The count in a file of eight bytes, in the data folder. */
final class CommitCountFile implements CommitCount, Closeable {
    private final FileChannel file;
    private final ByteBuffer bytes = ByteBuffer.allocateDirect(Long.BYTES);

    CommitCountFile(Path path) throws IOException {
        file = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    @Override
    public long read() throws IOException {
        return file.read(bytes.clear(), 0) == Long.BYTES ? bytes.getLong(0) : 0;
    }

    @Override
    public void write(long count) throws IOException {
        file.write(bytes.clear().putLong(0, count), 0);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
