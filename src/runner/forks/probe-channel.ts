import { EventSplitter, type ProbeEvent } from '../events.js'
import { type Child, POLL_MILLISECONDS } from '../process/child.js'

/** Talks with a probe that serves forks: requests go in, and events come out. */
export class ProbeChannel {
  private readonly inbox: ProbeEvent[] = []
  private wake: (() => void) | undefined

  constructor(private readonly child: Child) {
    const splitter = new EventSplitter()
    child.channel.on('data', (chunk: Buffer) => {
      this.inbox.push(...splitter.feed(chunk))
      this.wake?.()
    })
  }

  send(message: object): void {
    this.child.channel.write(`${JSON.stringify(message)}\n`)
  }

  /** The events received so far. Waits briefly if there are none. */
  async receive(): Promise<ProbeEvent[]> {
    if (this.inbox.length === 0) {
      let timer: NodeJS.Timeout | undefined
      await new Promise<void>((resolve) => {
        this.wake = resolve
        timer = setTimeout(resolve, POLL_MILLISECONDS)
      })
      clearTimeout(timer)
    }
    return this.inbox.splice(0)
  }
}
