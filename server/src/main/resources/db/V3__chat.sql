-- The newest lines of each channel of a match. A body is a warptable.v1.ChatLine.
CREATE TABLE chat_line (
    match_id ${long} NOT NULL,
    channel ${long} NOT NULL,
    line_number ${long} NOT NULL,
    speaker ${long} NOT NULL,
    request_id ${long} NOT NULL,
    body ${bytes} NOT NULL,
    PRIMARY KEY (match_id, channel, line_number)
) ${by_key};
CREATE INDEX chat_line_by_speaker ON chat_line (speaker);

CREATE TABLE chat_mute (
    listener ${long} NOT NULL,
    speaker ${long} NOT NULL,
    PRIMARY KEY (listener, speaker)
) ${by_key};
