import picocolors from 'picocolors'
import type { Progress } from '../core/progress.js'
import { clip } from '../core/text/words.js'
import { inertInLog, printable } from '../report/views/escape.js'

const CLEAR_LINE = '\r\x1b[2K'
const REDRAW_MILLISECONDS = 80

export function wantsColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env
  if (NO_COLOR) return false
  return FORCE_COLOR === undefined ? !!stream.isTTY && TERM !== 'dumb' : !/^(0|false)$/.test(FORCE_COLOR)
}

/** Prints a line for each step and, in a terminal, a status line that is redrawn. */
export class TerminalProgress implements Progress {
  private readonly colours
  private readonly isLive: boolean
  private drawnAt = 0

  constructor(private readonly stream: NodeJS.WriteStream) {
    this.colours = picocolors.createColors(wantsColour(stream))
    this.isLive = !!stream.isTTY && process.env.TERM !== 'dumb'
  }

  step(message: string): void {
    this.line(this.colours.dim(inertInLog(printable(message))))
  }

  warn(message: string): void {
    this.line(`${this.colours.yellow('note:')} ${inertInLog(printable(message))}`)
  }

  error(message: string): void {
    this.line(`${this.colours.red('error:')} ${inertInLog(printable(message))}`)
  }

  status(message: string): void {
    if (!this.isLive || Date.now() - this.drawnAt < REDRAW_MILLISECONDS) return
    this.drawnAt = Date.now()
    this.stream.write(
      CLEAR_LINE + this.colours.cyan(clip(`  ${printable(message)}`, (this.stream.columns || 80) - 1)),
    )
  }

  /** Replaces the status line with the text. */
  line(text: string): void {
    this.stream.write(`${this.isLive ? CLEAR_LINE : ''}${text}\n`)
  }
}
