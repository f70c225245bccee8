import { createReadStream } from 'node:fs'
import iconv from 'iconv-lite'
import { SaxesParser, type SaxesTagPlain } from 'saxes'
import { codeOf } from '../core/errors.js'
import type { Outcome } from '../core/types.js'
import { clipMiddle } from '../core/words.js'
import type { Unusable } from './artifact.js'

export interface JunitCase {
  classname: string
  name: string
  outcome: Outcome
  seconds: number
  message?: string
  traceback?: string
}

const LONGEST_MESSAGE = 2000
const LONGEST_TRACEBACK = 20_000

// Tests print escape codes, and some reporters write them out though XML forbids it.
const FORGIVEN = /disallowed character|malformed character entity|XML declaration must be at the start/

/** The parser's strings are slices of whole chunks of the file, and would keep those alive. */
const detach = (text: string) => Buffer.from(text).toString()

export async function readJunit(file: string): Promise<JunitCase[] | Unusable> {
  const reader = new JunitReader()
  let decoder: ReturnType<typeof xmlDecoder> | undefined
  try {
    for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
      decoder ??= xmlDecoder(chunk)
      reader.parser.write(decoder.write(chunk))
      if (reader.problem) return { unusable: reader.problem }
    }
  } catch (error) {
    if (!codeOf(error)) throw error
    return { unusable: `cannot be read (${codeOf(error)})` }
  }
  if (!reader.hasBegun) return { unusable: decoder ? 'is cut short, or holds no XML' : 'is empty' }
  if (reader.depth > 0) return { unusable: 'is cut short (was the job killed while it was written?)' }
  return reader.cases
}

/** A decoder for an XML file that begins with these bytes. */
export function xmlDecoder(start: Buffer): ReturnType<typeof iconv.getDecoder> {
  const mark = start.toString('hex', 0, 2)
  if (mark === 'fffe' || mark === '3c00') return iconv.getDecoder('utf-16le')
  if (mark === 'feff' || mark === '003c') return iconv.getDecoder('utf-16be')
  // A declaration that can be read a byte at a time is wrong to say UTF-16.
  const declared = /^<\?xml[^>]*encoding=["'](?!utf)([\w.-]+)/i.exec(start.toString('latin1', 0, 200))?.[1]
  return iconv.getDecoder(declared && iconv.encodingExists(declared) ? declared : 'utf-8')
}

class JunitReader {
  readonly parser = new SaxesParser()
  readonly cases: JunitCase[] = []
  problem: string | undefined
  hasBegun = false
  depth = 0
  private current: JunitCase | undefined
  private isInFailure = false

  constructor() {
    this.parser.on('opentag', (tag) => this.open(tag))
    this.parser.on('closetag', ({ name }) => this.close(name))
    this.parser.on('text', (text) => this.addText(text))
    this.parser.on('cdata', (text) => this.addText(text))
    this.parser.on('error', ({ message }) => {
      if (!FORGIVEN.test(message))
        this.problem ??= `is not well-formed XML (at ${message.replace(/\.$/, '')})`
    })
  }

  private open({ name, attributes }: SaxesTagPlain): void {
    this.depth++
    if (!this.hasBegun && !name.startsWith('testsuite')) {
      this.problem ??= `is not a junit report (it begins with <${name}>)`
    }
    this.hasBegun = true
    if (name === 'testcase') {
      this.current = {
        classname: detach(attributes.classname ?? ''),
        name: detach(attributes.name ?? ''),
        outcome: 'passed',
        seconds: Number(attributes.time) || 0,
      }
      this.cases.push(this.current)
    } else if (this.current && (name === 'failure' || name === 'error')) {
      this.current.outcome = 'failed'
      this.current.message ??= detach(clipMiddle(attributes.message ?? '', LONGEST_MESSAGE))
      this.isInFailure = true
    } else if (this.current?.outcome === 'passed' && name === 'skipped') {
      this.current.outcome = attributes.type === 'pytest.xfail' ? 'xfailed' : 'skipped'
    }
  }

  private close(name: string): void {
    this.depth--
    if (name === 'failure' || name === 'error') this.isInFailure = false
    if (name === 'testcase') this.current = undefined
  }

  private addText(text: string): void {
    if (!this.current || !this.isInFailure) return
    const joined = this.current.traceback ? `${this.current.traceback}\n${text}` : text
    this.current.traceback = detach(clipMiddle(joined, LONGEST_TRACEBACK))
  }
}
