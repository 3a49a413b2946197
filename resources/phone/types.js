// What the host sends, as royaltable/phones/blocks.py defines it. Empty fields are left out.

/**
 * @typedef {{id: string, needs: string[], shows: string}} Offer
 * @typedef {{kind: string, key?: string}} Block
 * @typedef {Block & {offer?: Offer, obstacle?: string}} Control
 * @typedef {Block & {text?: string, small?: boolean}} Heading
 * @typedef {Block & {text?: string, tone?: string, struck?: boolean}} Text
 * @typedef {Control & {text?: string, style?: string, confirm?: string}} Button
 * @typedef {{title?: string, text?: string, badge?: string, icon?: string}} Face
 * @typedef {Control & Face & {style?: string, colour?: string}} Card
 * @typedef {Block & {rank?: string, icon?: string, name?: string, red?: boolean}} PlayingCard
 * @typedef {Block & {dice?: [string, number, string][], total?: string}} DiceRow
 * @typedef {Block & {count?: number, text?: string, token?: string}} Tokens
 * @typedef {Control & {label?: string, options?: string[], picked?: number}} Choices
 * @typedef {Control & {label?: string, value?: string, hint?: string, lines?: number, limit?: number}} Box
 * @typedef {Control & {text?: string, large?: boolean}} Hold
 * @typedef {Control & {title?: string, blocks?: Block[], badge?: string}} Fold
 * @typedef {Block & {blocks?: Block[], layout?: string}} Group
 * @typedef {Block & {title?: string, blocks?: Block[], foot?: Block[]}} Tab
 * @typedef {{kicker?: string, tabs: Tab[], status?: string, call?: string, accent?: string}} Screen
 * @typedef {{length: number | null, elapsed: number, running: boolean, warning: number}} Timer
 * @typedef {{tag: string, timer: Timer | null, screen: Screen}} View
 * @typedef {{shown?: Block[], refused?: string}} Answer
 */

/**
 * A block on the page. It lasts as long as the block stays on the screen.
 * @template [B=Block]
 * @typedef {object} Part
 * @property {HTMLElement} node
 * @property {(block: B) => void} update
 * @property {() => string} [value] What an offer that needs it is sent.
 * @property {(sent: string) => void} [taken] Told that such an offer was taken.
 * @property {(blocks: Block[]) => void} [show] Given the answer to an offer that names it.
 * @property {() => void} [reset] Told that the player is being asked something new.
 */

export {};
