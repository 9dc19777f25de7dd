/**
 * The Java SDK. To write a bot, implement {@link dev.warptable.sdk.Bot}. Play it in this process with
 * {@link dev.warptable.sdk.LocalMatch} or {@link dev.warptable.sdk.Arena}, or on a server with
 * {@link dev.warptable.sdk.WarptableClient} and {@link dev.warptable.sdk.BotPlayer}.
 */
@NullMarked
package dev.warptable.sdk;

import org.jspecify.annotations.NullMarked;
