import { X509Certificate } from 'node:crypto'

/** Each date format, and how to convert it to milliseconds since the epoch. */
const SPELLINGS: [RegExp, (match: RegExpMatchArray) => number][] = [
  [/(?<!\d)(20\d\d)[-/](\d\d)[-/](\d\d)(?!\d)/g, ([, year, month, day]) => dayOf(year, month, day)],
  [/\((20\d\d), *(\d\d?), *(\d\d?)\b/g, ([, year, month, day]) => dayOf(year, month, day)],
  [/\b\d\d? [A-Z][a-z]{2} 20\d\d\b/g, ([date]) => Date.parse(`${date} UTC`)],
  [
    /(?<![\w.])(1_?\d{3}_?\d{3}_?\d{3})(?:000)?(?!\w)/g,
    ([, seconds = '']) => 1000 * Number(seconds.replaceAll('_', '')),
  ],
  [/(?:year|exp)\w*\W{1,4}(?:\d\d\/)?(20\d\d)(?![-/\d])/gi, ([, year]) => dayOf(year, '1', '2')],
  [/["'](\d\d)\/(\d\d)["']/g, ([, month, year]) => dayOf(`20${year}`, month, '2')],
  [/\beyJ[\w-]+\.(eyJ[\w-]+)\./g, ([, claims = '']) => expiryOfToken(claims)],
  [/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g, ([pem]) => expiryOfCertificate(pem)],
]

const dayOf = (year = '', month = '', day = '') => Date.UTC(Number(year), Number(month) - 1, Number(day))

function expiryOfToken(claims: string): number {
  return 1000 * Number(/"exp": *(\d+)/.exec(Buffer.from(claims, 'base64url').toString())?.[1])
}

function expiryOfCertificate(pem: string): number {
  try {
    return Date.parse(new X509Certificate(pem.replace(/^[ \t]+/gm, '')).validTo)
  } catch {
    return Number.NaN
  }
}

/** The moments before `now` that a text names, latest first, in milliseconds since the epoch. */
export function pastMoments(text: string, now = Date.now()): number[] {
  const moments = SPELLINGS.flatMap(([spelling, read]) => [...text.matchAll(spelling)].map(read))
  return [...new Set(moments.filter((moment) => moment < now))].sort((a, b) => b - a)
}

/**
 * A later day on which little date arithmetic goes wrong: a working day in the middle of a month that is far
 * from the turn of the year. Its month, weekday and hour all differ from those of `now`.
 */
export function ordinaryDayAfter(now: number): number {
  const today = new Date(now)
  const day = new Date(today.getFullYear(), today.getMonth() + 1, 14, today.getHours() === 11 ? 14 : 11)
  while (day.getMonth() < 3 || day.getMonth() > 8) day.setMonth(day.getMonth() + 1)
  while ([0, 1, 5, 6, today.getDay()].includes(day.getDay())) day.setDate(day.getDate() + 1)
  return day.getTime()
}
