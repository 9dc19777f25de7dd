package dev.warptable.cli.support;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CountDownLatch;

/** Stands between a server and its database. While cut, it passes nothing on and tells neither side. */
public final class CuttableProxy implements AutoCloseable {
    private final LoopbackProxy proxy;
    private volatile CountDownLatch mended = new CountDownLatch(0);

    public CuttableProxy(int port) throws IOException {
        proxy = new LoopbackProxy(port, this::pass, this::pass);
    }

    private void pass(InputStream from, OutputStream to) throws IOException, InterruptedException {
        byte[] buffer = new byte[8192];
        for (int read = 0; read >= 0; ) {
            read = from.read(buffer);
            mended.await();
            to.write(buffer, 0, Math.max(0, read));
        }
    }

    public int port() {
        return proxy.port();
    }

    public void cut() {
        mended = new CountDownLatch(1);
    }

    /** What was held back now arrives, late. */
    public void mend() {
        mended.countDown();
    }

    @Override
    public void close() throws IOException {
        mend();
        proxy.close();
    }
}
