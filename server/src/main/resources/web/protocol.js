// The messages of the .proto files as the JSON mapping writes them: a zero, false or empty field is left out.

/**
 * @typedef {{x?: number, y?: number}} Point
 * @typedef {{kind?: string, name?: string, outline?: Point[], seat?: number}} Piece
 * @typedef {{id: number, piece?: Piece} & Record<string, unknown>} Entity
 *
 * @typedef {{min?: number, max?: number, preset?: number}} NumberParameter
 * @typedef {{number: string, byCandidate?: number[], byCount?: number[]}} Needs
 * @typedef {{candidates?: number[], min?: number, max?: number, needs?: Needs}} EntitiesParameter
 * @typedef {{min?: Point, max?: Point, preset?: Point}} PlacementParameter
 * @typedef {{name: string, label?: string, number?: NumberParameter, choice?: {choices?: string[]},
 *   entities?: EntitiesParameter, placement?: PlacementParameter,
 *   text?: {preset?: string, maxLength?: number, multiline?: boolean}}} Parameter
 * @typedef {{id: string, label?: string, subjects?: number[], parameters?: Parameter[]}} Option
 * @typedef {{id: number, seat?: number, prompt?: string, options?: Option[]}} Decision
 * @typedef {{name: string, number?: number, choice?: string, text?: string, entities?: {ids: number[]},
 *   placement?: {toward: Point}}} Argument
 *
 * @typedef {{winners?: number[], reason?: string}} Result
 * @typedef {{changed?: Entity[], removed?: number[], decision?: Decision, result?: Result}} Step
 * @typedef {{matchId: string, sequence?: number, snapshot?: boolean, step?: Step, narration?: string[],
 *   clocks?: Clocks}} Update
 *
 * @typedef {{id: string, title?: string}} Listing
 * @typedef {{name: string, description?: string, choices?: string[], preset?: string}} Setting
 * @typedef {{ruleset: string, title?: string, scenarios?: Listing[], documents?: Listing[],
 *   settings?: Setting[], takesPacks?: boolean, packs?: string[]}} Catalogue
 * @typedef {{ruleset: string, scenario?: string, settings?: Record<string, string>, packs?: Brought[]}} Setup
 * @typedef {{name?: string, content?: string, saved?: boolean}} Brought
 * @typedef {{name: string, ruleset: string, title?: string, document?: Brought, corrections?: Setting[]}} SavedDocument
 * @typedef {{role?: string, playerId?: string, playerName?: string, username?: string, brought?: string,
 *   entropy?: string}} SeatInfo
 * @typedef {{time?: Record<string, number>, byInvitation?: boolean, spectatorDelaySeconds?: number}} Terms
 * @typedef {{bankMillis?: number[], seat?: number, allowanceMillis?: number, reaction?: boolean,
 *   pauseMillis?: number, proposedSeconds?: number, votes?: number}} Clocks
 * @typedef {{rolled?: number, total?: string, expected?: number, deviations?: number}} Luck
 * @typedef {{matchId: string, setup: Setup, status: string, seats?: SeatInfo[], yourSeat?: number,
 *   result?: Result, terms?: Terms, invitation?: string, keys?: {commitment: string}[], luck?: Luck[],
 *   clocks?: Clocks}} MatchInfo
 * @typedef {{entries?: object[], nextPageToken?: number}} MatchLog
 *
 * @typedef {{playerId: string, name?: string, token?: string, heartbeatSeconds?: number,
 *   rulesets?: Catalogue[], roles?: string[]}} Welcome
 * @typedef {{token?: string, name?: string, username?: string, password?: string, link?: string}} Identity
 * @typedef {{tokenId: string, api?: boolean, label?: string, createdMillis?: string, current?: boolean}} TokenInfo
 * @typedef {{username?: string, roles?: string[], tokens?: TokenInfo[], secret?: string}} AccountInfo
 * @typedef {{code?: string, message?: string, retryAfterMillis?: number}} Refusal
 * @typedef {{requestId?: string, welcome?: Welcome, refusal?: Refusal, match?: MatchInfo,
 *   matches?: {matches?: MatchInfo[], nextPageToken?: string}, update?: Update,
 *   displaced?: {matchId: string}, log?: MatchLog, account?: AccountInfo,
 *   documents?: {saved?: SavedDocument[], packs?: Brought[]},
 *   report?: {options?: Option[], documents?: Brought[]}}} ServerMessage
 */

export const PROTOCOL_VERSION = 1;
