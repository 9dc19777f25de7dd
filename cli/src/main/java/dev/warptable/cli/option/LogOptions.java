package dev.warptable.cli.option;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.JsonEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.OutputStreamAppender;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;
import picocli.CommandLine.Option;

/** How much a server logs, and in what form. */
public final class LogOptions {
    enum Format {
        TEXT,
        JSON
    }

    @Option(
            names = "--log-format",
            paramLabel = "text|json",
            description = "Of the log, on standard error. Default: text.")
    Format format = Format.TEXT;

    @Option(
            names = "--log-level",
            paramLabel = "error|warn|info|debug",
            description = "debug adds each match's beginning and end. Default: info.")
    Level level = Level.INFO;

    public void apply() {
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        context.getLogger("dev.warptable").setLevel(ch.qos.logback.classic.Level.convertAnSLF4JLevel(level));
        if (format == Format.JSON) {
            JsonEncoder json = new JsonEncoder();
            json.setContext(context);
            json.setWithFormattedMessage(true);
            json.setWithMessage(false);
            json.setWithArguments(false);
            json.setWithContext(false);
            json.setWithSequenceNumber(false);
            json.setWithNanoseconds(false);
            json.start();
            var appender = context.getLogger(Logger.ROOT_LOGGER_NAME).getAppender("stderr");
            ((OutputStreamAppender<ILoggingEvent>) appender).setEncoder(json);
        }
    }
}
