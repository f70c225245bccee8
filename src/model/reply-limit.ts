import type { Conversation } from './messages.js'

/** With less room than this for the reply, a shorter prompt does more good. */
const LOWEST = 1000

/** How long a reply the server lets us ask for. Servers word their limits in too many ways, so it is found by halving. */
export class ReplyLimit {
  private ofModel = Number.POSITIVE_INFINITY
  private readonly ofWindow = new WeakMap<Conversation, number>()

  limitFor(conversation: Conversation): number {
    return Math.min(this.ofModel, this.ofWindow.get(conversation) ?? this.ofModel)
  }

  /** Returns whether there is a lower limit to try. What the window leaves holds only for a conversation of that length. */
  lower(refused: number, conversation: Conversation, isOfWindow: boolean): boolean {
    if (refused <= LOWEST) return false
    const half = Math.max(LOWEST, Math.floor(refused / 2))
    if (isOfWindow) this.ofWindow.set(conversation, half)
    else this.ofModel = half
    return true
  }
}
