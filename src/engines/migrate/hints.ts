/** Words after which a message names what to use instead. */
const CUE =
  /\b(?:use|using|renamed(?: to)?|replaced (?:by|with)|replace (?:it|\S+) with|superseded by|in favou?r of|moved to|(?<!cannot )import|switch to|available (?:as|in|from)|now (?:called|named))\b/gi

const NAME = /([`'"]*)(?::\w+:`~?)?\.?([A-Za-z_]\w*(?:\.\w+)*)/g

/** Whether a text may say what to use instead. */
export const hasHint = (text: string) => text.search(CUE) >= 0

/** Whether a warning says that an argument can simply go. */
export const saysUnneeded = (text: string) =>
  /\b(no (longer has any )?effect|ignored|unused|not (used|needed)|no longer (used|needed|necessary))\b/i.test(
    text,
  )

/** The names that the texts offer in place of `old`, in their order. The texts are untrusted, so each is a guess. */
export function hintsIn(texts: readonly string[], old: string): string[] {
  const hints = texts.flatMap((text) =>
    [...text.matchAll(CUE)].flatMap(({ 0: cue, index }) => {
      const start = index + cue.length
      const rest = text.slice(start, start + 150).split(/\.(?=\s|$)|;|https?:/, 1)[0] ?? ''
      const imported = /from [`'"]?([\w.]+)[`'"]? import (\w+)/.exec(
        text.slice(Math.max(0, index - 80), start + 80),
      )
      const words = [...rest.matchAll(NAME)]
      // Of the plain words, only the first few can be a name.
      const names = words.filter(([, quote, word = ''], at) => quote || at < 2 || /[._A-Z]/.test(word))
      return [...(imported ? [`${imported[1]}.${imported[2]}`] : []), ...names.map(([, , word = '']) => word)]
    }),
  )
  return [...new Set(hints)].filter((hint) => hint !== old)
}
