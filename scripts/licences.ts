import { readFileSync } from 'node:fs'

/** No licence is this short. A name such as "MIT" alone is not the notice that it asks for. */
const SHORTEST_LICENCE = 200

/** Packages that name a licence but publish no file of it, with the holders that their authors name. */
const HOLDERS: Record<string, [licence: 'MIT' | 'ISC', holder: string][]> = {
  '@nodable/entities': [['MIT', 'Amit Gupta']],
  isarray: [['MIT', '2013 Julian Gruber']],
  saxes: [
    ['ISC', 'Contributors'],
    ['ISC', 'Isaac Z. Schlueter and Contributors'],
    ['MIT', 'Mathias Bynens'],
  ],
}

/**
 * ncc's list of licences, with the texts that it could not find. An entry starts with a paragraph whose first
 * line is one of `packages`. It throws if any is left without a text.
 */
export function completeLicences(list: string, packages: ReadonlySet<string>): string {
  const starts = [...list.matchAll(/(?<=^|\n\n)\S+(?=\n|$)/g)].filter(([name]) => packages.has(name))
  const entries = starts.map(({ 0: name, index }, at) => {
    const text = list.slice(index, starts[at + 1]?.index).trim()
    return { name, text: text.length < SHORTEST_LICENCE ? `${text}\n${suppliedFor(name)}` : text }
  })
  const blank = entries.filter(({ text }) => text.length < SHORTEST_LICENCE).map(({ name }) => name)
  if (blank.length > 0)
    throw new Error(
      `No licence text for ${blank.join(', ')}. Keep it out of the bundle, or add it to scripts/licences.ts.`,
    )
  return `${entries.map(({ text }) => text.trim()).join('\n\n')}\n`
}

function suppliedFor(name: string): string {
  const textOf = (licence: string) =>
    readFileSync(new URL(`licences/${licence}.txt`, import.meta.url), 'utf8')
  return (HOLDERS[name] ?? [])
    .map(([licence, holder]) => `Copyright (c) ${holder}\n\n${textOf(licence)}`)
    .join('\n')
}
