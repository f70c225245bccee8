import type { Conversation } from './messages.js'

/** Below this reply limit, shortening the prompt helps more. */
const LOWEST = 1000

/**
 * The longest reply that the server allows. It is found by halving, since servers word the error in many
 * ways.
 */
export class ReplyLimit {
  private ofModel = Number.POSITIVE_INFINITY
  private readonly ofWindow = new WeakMap<Conversation, number>()

  limitFor(conversation: Conversation): number {
    return Math.min(this.ofModel, this.ofWindow.get(conversation) ?? this.ofModel)
  }

  /**
   * Returns whether there is a lower limit to try. A limit from the context window applies to one
   * conversation.
   */
  lower(refused: number, conversation: Conversation, isOfWindow: boolean): boolean {
    if (refused <= LOWEST) return false
    const half = Math.max(LOWEST, Math.floor(refused / 2))
    if (isOfWindow) this.ofWindow.set(conversation, half)
    else this.ofModel = half
    return true
  }
}
