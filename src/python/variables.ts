import { resembles } from '../core/text/spelling.js'

/** The ways in which tests set an environment variable, each followed by the text that holds the names. */
const SETTERS = [
  /\b(?:setenv|putenv|environ\.setdefault)\(\s*(?:name=)?(["']\w+["'])/g,
  /\benviron\[(["']\w+["'])\]\s*=(?!=)/g,
  /\bsetitem\(\s*(?:os\.)?environ,\s*(["']\w+["'])/g,
  /\b(?:dict\(\s*["']?(?:os\.)?environ["']?,|environ\.update\(|env=)([^)]*)/g,
]

/** The environment variables that test code sets. */
export function variablesSetIn(code: string): string[] {
  const names = SETTERS.flatMap((setter) => [...code.matchAll(setter)]).flatMap(([, text = '']) => [
    ...text.matchAll(/^["'](\w+)["']$|["'](\w+)["']\s*:|\b([A-Z]\w*)=/g),
  ])
  return [...new Set(names.flatMap(([, ...groups]) => groups.find(Boolean) ?? []))]
}

/** Words in a variable's name that indicate the kind of its value. */
const VALUE_KINDS = [
  /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH/i,
  /UR[LI]|DSN|ENDPOINT|CONN|HOST|ADDR/i,
  /DIR|PATH|FOLDER|ROOT|FILE/i,
]

/** Whether two variables may name the same setting. The tests cannot tell, if they never check the value. */
export function mayHoldTheSame(name: string, other: string): boolean {
  return (
    resembles(name, other) ||
    name.split('_').some((word) => other.split('_').includes(word)) ||
    VALUE_KINDS.some((kind) => kind.test(name) && kind.test(other))
  )
}
