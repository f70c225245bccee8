import { createReadStream, statSync } from 'node:fs'
import iconv from 'iconv-lite'
import { SaxesParser, type SaxesTagPlain } from 'saxes'
import { codeOf } from '../core/errors.js'
import { CUT_SHORT, tooLarge, type Unusable } from './artifact.js'

/** One text in it could be as long, and JavaScript has no longer strings. */
const LARGEST_FILE = 500 * 2 ** 20
const DEEPEST = 200

// Tests print escape codes, and some reporters write them out though XML forbids it.
const FORGIVEN = /disallowed character|malformed character entity|XML declaration must be at the start/

export interface XmlSink {
  /** What the file should be, such as "a junit report", and how its first tag then begins. */
  kind: string
  root: string
  open(tag: SaxesTagPlain): void
  close(name: string): void
  text(text: string): void
}

/** Streams a file to the sink. */
export async function readXml(file: string, sink: XmlSink): Promise<Unusable | undefined> {
  const parser = new SaxesParser()
  let [depth, hasBegun] = [0, false]
  let problem: string | undefined
  parser.on('opentag', (tag) => {
    if (!hasBegun && !tag.name.startsWith(sink.root))
      problem ??= `is not ${sink.kind} (it begins with <${tag.name}>)`
    if (++depth > DEEPEST) problem ??= `nests its tags more than ${DEEPEST} deep, the most that Regreen reads`
    hasBegun = true
    sink.open(tag)
  })
  parser.on('closetag', ({ name }) => {
    depth--
    sink.close(name)
  })
  parser.on('text', (text) => sink.text(text))
  parser.on('cdata', (text) => sink.text(text))
  parser.on('error', ({ message }) => {
    if (!FORGIVEN.test(message)) problem ??= `is not well-formed XML (at ${message.replace(/\.$/, '')})`
  })
  let decoder: ReturnType<typeof decoderFor> | undefined
  try {
    if (statSync(file).size > LARGEST_FILE) return tooLarge(LARGEST_FILE)
    for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
      decoder ??= decoderFor(chunk)
      parser.write(decoder.write(chunk))
      if (problem) return { unusable: problem }
    }
  } catch (error) {
    if (!codeOf(error)) throw error
    return { unusable: `cannot be read (${codeOf(error)})` }
  }
  if (!hasBegun) return { unusable: decoder ? 'is cut short, or holds no XML' : 'is empty' }
  return depth > 0 ? CUT_SHORT : undefined
}

/** A decoder for a report that begins with these bytes. */
export function decoderFor(start: Buffer): ReturnType<typeof iconv.getDecoder> {
  const mark = start.toString('hex', 0, 2)
  if (mark === 'fffe' || mark === '3c00') return iconv.getDecoder('utf-16le')
  if (mark === 'feff' || mark === '003c') return iconv.getDecoder('utf-16be')
  // A declaration that can be read a byte at a time is wrong to say UTF-16.
  const declared = /^<\?xml[^>]*encoding=["'](?!utf)([\w.-]+)/i.exec(start.toString('latin1', 0, 200))?.[1]
  return iconv.getDecoder(declared && iconv.encodingExists(declared) ? declared : 'utf-8')
}
