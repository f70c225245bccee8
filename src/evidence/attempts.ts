// Each artifact is downloaded into a folder named after it, so a rerun's lies beside the one that it
// replaces.

/** The example workflows end the name of a test job's artifact with `-attempt-N`. */
export const filesOfLatestAttempts = (files: readonly string[]) => latest(files, /^(.*)-attempt-(\d+)[\\/]/)

/** Regreen's own artifact has that suffix only in a rerun. */
export const foldersOfLatestAttempts = (folders: readonly string[]) =>
  latest(folders, /^(.*?)(?:-attempt-(\d+))?$/)

function latest(paths: readonly string[], pattern: RegExp): string[] {
  const located = paths.map((path) => {
    const [, artifact, attempt = 1] = pattern.exec(path) ?? []
    return { path, artifact, attempt: Number(attempt) }
  })
  const last = new Map<string | undefined, number>()
  for (const { artifact, attempt } of located) last.set(artifact, Math.max(attempt, last.get(artifact) ?? 0))
  return located.filter(({ artifact, attempt }) => attempt === last.get(artifact)).map(({ path }) => path)
}
