import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inject } from 'vitest'

export type Files = Record<string, string | Buffer>

/** An empty folder that is removed when the whole run ends. */
export function temporaryFolder(label = 'folder'): string {
  return mkdtempSync(join(inject('scratch'), `${label}-`))
}

/** Lets a test indent a file's text with the code around it. Text that starts on its first line is kept as it is. */
export function dedent(text: string): string {
  if (!text.startsWith('\n')) return text
  const indent = /^\n+( *)/.exec(text)?.[1] ?? ''
  return text.replaceAll(`\n${indent}`, '\n').slice(1).replace(/ +$/, '')
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), typeof content === 'string' ? dedent(content) : content)
  }
}
