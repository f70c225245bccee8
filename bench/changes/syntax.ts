import { fileURLToPath } from 'node:url'
import { HELPERS } from '../environment.js'
import { output } from '../process.js'

/** Runs a script of bench/changes/python, which needs no more than the standard library. */
export async function ask<T>(python: string, script: string, question: unknown): Promise<T> {
  const path = fileURLToPath(new URL(`python/${script}`, import.meta.url))
  return JSON.parse(
    await output(python, [path], { input: JSON.stringify(question), env: { PYTHONPATH: HELPERS } }),
  )
}

/** Equal for texts that differ only in layout, docstrings, annotations or the order of imports. */
export function fingerprints(python: string, texts: string[]): Promise<(string | null)[]> {
  return ask(python, 'fingerprint.py', texts)
}
