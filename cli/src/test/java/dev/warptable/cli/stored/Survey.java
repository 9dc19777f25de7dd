package dev.warptable.cli.stored;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor.JavaType;
import com.google.protobuf.Message;
import com.google.protobuf.UnknownFieldSet;
import com.google.protobuf.util.JsonFormat;
import dev.warptable.proto.AccountInfo;
import dev.warptable.proto.AdministrationRequest;
import dev.warptable.proto.ChatLine;
import dev.warptable.proto.Document;
import dev.warptable.proto.FindPlayers;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.MatchStatus;
import dev.warptable.proto.Option;
import dev.warptable.proto.SavedDocument;
import dev.warptable.proto.ShowLadder;
import dev.warptable.proto.Step;
import dev.warptable.proto.TokenInfo;
import dev.warptable.sdk.MatchView;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.RemoteTournament;
import dev.warptable.sdk.WarptableClient;
import dev.warptable.server.store.id.Sha256;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.awaitility.core.ConditionFactory;

/** All that a server shows of a fixture's players, matches and tournament, without what changes with time alone. */
final class Survey {
    private static final JsonMapper JSON = new JsonMapper();
    private static final ConditionFactory PROMPTLY = await().pollInSameThread().pollInterval(Duration.ofMillis(1));

    private Survey() {}

    static JsonNode of(Players players, List<Manifest.Match> matches, String tournament) throws IOException {
        ObjectNode survey = JSON.createObjectNode();
        for (String name : players.names()) {
            describePlayer(players.get(name), survey.putObject("player " + name));
        }
        for (Manifest.Match match : matches) {
            WarptableClient first = players.get(match.players().get(0));
            ObjectNode described = survey.putObject("match " + match.id());
            describeMatch(first, match.id(), described);
            described.set("chat", json(chat(first, match)));
        }
        WarptableClient organiser = players.get(Players.ORGANISER);
        describeTournament(organiser.tournaments().get(tournament), survey.putObject("tournament"));
        survey.set(
                "ladder",
                json(organiser
                        .matchmaking()
                        .ladder(ShowLadder.getDefaultInstance())
                        .join()));
        var everyone = AdministrationRequest.newBuilder().setFind(FindPlayers.getDefaultInstance());
        survey.set(
                "players", json(players.administer(everyone).getAdministration().getPlayersList()));
        return survey;
    }

    /** The places where the earlier survey has a value that the later lacks. A later version may show more fields. */
    static List<String> losses(String place, JsonNode earlier, JsonNode later) {
        List<String> losses = new ArrayList<>();
        if (earlier.isObject()) {
            earlier.properties()
                    .forEach(field -> losses.addAll(
                            losses(place + "/" + field.getKey(), field.getValue(), later.path(field.getKey()))));
        } else if (earlier.isArray() && earlier.size() == later.size()) {
            for (int i = 0; i < earlier.size(); i++) {
                losses.addAll(losses(place + "/" + i, earlier.get(i), later.path(i)));
            }
        } else if (!earlier.equals(later)) {
            losses.add(place + " was " + earlier + ", and is " + later);
        }
        return losses;
    }

    private static void describePlayer(WarptableClient client, ObjectNode into) throws IOException {
        AccountInfo account = client.account().show().join();
        into.set(
                "account",
                json(account.toBuilder().clearTokens().clearDeviceKey().build()));
        into.set(
                "apiTokens",
                json(account.getTokensList().stream().filter(TokenInfo::getApi).toList()));
        var agenda = client.matchmaking().agenda().join().toBuilder().clearVersion();
        agenda.getChallengesBuilderList().forEach(challenge -> challenge.clearExpiresMillis());
        into.set("agenda", json(agenda.build()));
        ArrayNode saved = into.putArray("saved");
        for (SavedDocument listed : client.saved().list().join()) {
            Document file = client.saved().fetch(listed.getName()).join().getDocument();
            saved.addObject().put("content", digest(file.getContent())).set("listed", json(listed));
        }
    }

    private static void describeMatch(WarptableClient client, String id, ObjectNode into) throws IOException {
        MatchInfo info = client.describe(id).join();
        into.set("info", json(info));
        if (info.getStatus() == MatchStatus.MATCH_STATUS_FINISHED) {
            return;
        }
        ArrayNode packs = into.putArray("packs");
        client.packsOf(id).join().forEach(pack -> packs.add(digest(pack.getContent())));
        if (info.getStatus() == MatchStatus.MATCH_STATUS_LIVE) {
            RemoteMatch match = watch(client, id);
            MatchView view = match.view();
            into.put("sequence", view.sequence())
                    .put("decision", view.decision().getId())
                    .put(
                            "options",
                            view.decision().getOptionsList().stream()
                                    .map(Option::getId)
                                    .toList()
                                    .toString())
                    .put(
                            "table",
                            digest(inFieldOrder(Step.newBuilder()
                                    .addAllChanged(view.table().all())
                                    .build())))
                    .put("timed", match.clocks() != null)
                    .put("paused", match.isPaused());
            match.leave().join();
        }
    }

    /** The bytes that a release wrote. Protobuf keeps a field that has been retired since, but writes it last. */
    private static ByteString inFieldOrder(Message message) {
        var fields = UnknownFieldSet.newBuilder();
        try {
            fields.mergeFrom(message.toByteString());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        message.getAllFields().forEach((field, value) -> {
            if (field.getJavaType() == JavaType.MESSAGE) {
                var parts = UnknownFieldSet.Field.newBuilder();
                (field.isRepeated() ? (List<?>) value : List.of(value))
                        .forEach(part -> parts.addLengthDelimited(inFieldOrder((Message) part)));
                fields.addField(field.getNumber(), parts.build());
            }
        });
        return fields.build().toByteString();
    }

    private static List<ChatLine> chat(WarptableClient client, Manifest.Match match) {
        List<ChatLine> lines = new CopyOnWriteArrayList<>();
        client.chat(match.id(), lines::add).join();
        PROMPTLY.until(() -> lines.size() >= match.players().size());
        return lines;
    }

    private static void describeTournament(RemoteTournament tournament, ObjectNode into) throws IOException {
        into.set(
                "info",
                json(tournament.info().join().toBuilder()
                        .clearNowMillis()
                        .clearRevision()
                        .build()));
        into.set("entrants", json(tournament.entrants().join()));
        into.set("pairings", json(tournament.pairings(2).join()));
        into.set("standings", json(tournament.standings().join()));
        into.set("log", json(tournament.log().join()));
    }

    /** Follows a live match, and returns once its snapshot has come. */
    static RemoteMatch watch(WarptableClient client, String id) {
        RemoteMatch match = client.watch(id).join();
        PROMPTLY.until(() -> match.view().hasBegun());
        return match;
    }

    static JsonNode json(Message message) throws IOException {
        return JSON.readTree(JsonFormat.printer().print(message));
    }

    private static JsonNode json(List<? extends Message> messages) throws IOException {
        ArrayNode array = JSON.createArrayNode();
        for (Message message : messages) {
            array.add(json(message));
        }
        return array;
    }

    private static String digest(ByteString content) {
        return HexFormat.of().formatHex(Sha256.of(content).toByteArray());
    }
}
