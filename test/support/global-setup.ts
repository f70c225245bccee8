import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { TestProject } from 'vitest/node'
import { ROOT } from './locations.js'

declare module 'vitest' {
  interface ProvidedContext {
    scratch: string
    dist: string
  }
}

/** Makes the run's scratch folder, and in it a copy of dist/ from which no node_modules can be reached. */
export default function setUp(project: TestProject): () => void {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'regreen-tests-')))
  const dist = resolve(process.env.REGREEN_DIST || join(scratch, 'dist'))
  if (!process.env.REGREEN_DIST) cpSync(join(ROOT, 'dist'), dist, { recursive: true })
  project.provide('scratch', scratch)
  project.provide('dist', dist)
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 })
}
