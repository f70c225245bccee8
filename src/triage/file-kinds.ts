const MANIFEST =
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|tox\.ini|Pipfile|[^/]*\.lock|pylock[^/]*\.toml|environment\.ya?ml|([^/]*(requirements|constraints)[^/]*|requirements\/[^/]*)\.(txt|in))$/

const NATIVE =
  /\.(c|cc|cpp|cxx|h|hh|hpp|cu|pyx|pxd|pxi|rs|f|f90|zig|so|pyd|dylib|dll)$|(^|\/)Cargo\.(toml|lock)$/i

const PROSE =
  /\.(md|rst|adoc)$|(^|\/)(docs?|changelog\.d|news(fragments)?)\/|(^|\/)(change(s|log)|history|news|readme)(\.txt)?$/i

/** Says which packages to install. */
export const isManifest = (path: string) => MANIFEST.test(path) && !isNative(path)

/** Is compiled code, or its source. */
export const isNative = (path: string) => NATIVE.test(path)

/** Is written for people, as documentation and changelogs are. */
export const isProse = (path: string) => PROSE.test(path) && !path.endsWith('.py')
