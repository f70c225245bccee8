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

/** Packages whose published file has others' code built in, which ncc cannot see. */
const BUILT_IN: typeof HOLDERS = {
  '@secretlint/secretlint-rule-preset-recommend': [
    ['MIT', 'azu (@textlint/regexp-string-matcher)'],
    ['MIT', 'Sindre Sorhus (escape-string-regexp)'],
    ['MIT', 'jQuery Foundation and other contributors (lodash.sortby, lodash.uniq, lodash.uniqwith)'],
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
    const own = text.length < SHORTEST_LICENCE ? `${text}\n${noticesOf(HOLDERS[name])}` : text
    return { name, text: `${own}\n\n${noticesOf(BUILT_IN[name])}` }
  })
  const blank = entries.filter(({ text }) => text.length < SHORTEST_LICENCE).map(({ name }) => name)
  if (blank.length > 0)
    throw new Error(
      `No licence text for ${blank.join(', ')}. Keep it out of the bundle, or add it to scripts/licences.ts.`,
    )
  return `${entries.map(({ text }) => text.trim()).join('\n\n')}\n`
}

function noticesOf(holders: (typeof HOLDERS)[string] = []): string {
  const textOf = (licence: string) =>
    readFileSync(new URL(`licences/${licence}.txt`, import.meta.url), 'utf8')
  return holders.map(([licence, holder]) => `Copyright (c) ${holder}\n\n${textOf(licence)}`).join('\n')
}
