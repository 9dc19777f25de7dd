package dev.warptable.server.support;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.slf4j.LoggerFactory;

/** What the server logs while this is open. */
public final class LogCapture extends AppenderBase<ILoggingEvent> implements AutoCloseable {
    private final Logger server = (Logger) LoggerFactory.getLogger("dev.warptable");
    private final Level usual = server.getLevel();
    private final boolean usuallyAdditive = server.isAdditive();
    private final List<String> lines = new CopyOnWriteArrayList<>();

    public LogCapture() {
        start();
        server.addAppender(this);
        server.setAdditive(false);
        server.setLevel(Level.WARN);
    }

    @Override
    protected void append(ILoggingEvent event) {
        lines.add(event.getFormattedMessage());
    }

    public String text() {
        return String.join("\n", lines);
    }

    @Override
    public void close() {
        server.setAdditive(usuallyAdditive);
        server.setLevel(usual);
        server.detachAppender(this);
    }
}
