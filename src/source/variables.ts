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
