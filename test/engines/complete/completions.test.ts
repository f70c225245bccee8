import { expect, it } from 'vitest'
import { Change } from '../../../src/engines/complete/change.js'
import { completionsOf, patchFor } from '../../../src/engines/complete/complete.js'
import { loadParser } from '../../../src/python/syntax/parser.js'
import { EditableFiles } from '../../../src/source/editable-files.js'
import { SourceIndex } from '../../../src/source/source-index.js'
import { Base } from '../../../src/workspace/base.js'
import { Repository } from '../../../src/workspace/repository.js'
import { makeFailure } from '../../support/failures.js'
import { dedent, temporaryFolder } from '../../support/files.js'
import { recordProgress } from '../../support/progress.js'
import { makeProject } from '../../support/project.js'

/** «old→new» is an edit that the author made, and ‹old→new› one that the author missed. */
function version(text: string, made: 1 | 2, missed: 1 | 2): string {
  return dedent(text)
    .replace(/«(.*?)→(.*?)»/gs, (...match) => match[made])
    .replace(/‹(.*?)→(.*?)›/gs, (...match) => match[missed])
}

/** The rank of the completion that makes exactly the missed edits, or -1. */
async function rankOfMissed(files: Record<string, string>, message = ''): Promise<number> {
  const at = (made: 1 | 2, missed: 1 | 2) =>
    Object.entries(files).map(([path, text]) => [path, version(text, made, missed)] as const)
  const project = makeProject(Object.fromEntries(at(1, 1).filter(([, text]) => text)))
  for (const [path, text] of at(2, 1)) {
    if (text) project.write({ [path]: Buffer.from(text) })
    else project.git('rm', '--quiet', path)
  }
  project.commit()
  const repository = await Repository.open(project.root)
  const base = await Base.resolve(repository, 'HEAD~1')
  const index = await SourceIndex.build(repository, await repository.files(), {
    cacheDir: temporaryFolder(),
    progress: recordProgress(),
  })
  const editable = new EditableFiles(index, await loadParser())
  const change = new Change(await base.patchBack(await base.changedFiles()), {
    files: editable,
    targets: index.files,
    isTestCode: () => false,
    failures: [makeFailure('test_it.py::test_it', { message })],
  })
  return completionsOf(change).findIndex((completion) => {
    const patch = patchFor(completion, editable)
    return at(2, 2).every(
      ([path, text]) =>
        (patch.find((edit) => edit.path === path)?.after ?? index.bytes(path) ?? '').toString() === text,
    )
  })
}

it.each<[string, Record<string, string>]>([
  [
    'a renamed function',
    {
      'a.py':
        '__all__ = ["‹net→gross›"]\n\ndef «net→gross»(x):\n    return x + 1\n\ndef twice(x):\n    return ‹net→gross›(‹net→gross›(x))\n',
      'b.py':
        'import a\nfrom a import ‹net→gross› as n\n\ndef f(net):\n    return a.‹net→gross›(net) + n(1)\n',
    },
  ],
  [
    'a renamed method, in a subclass too',
    {
      'a.py': 'class Cart:\n    def «amount→subtotal»(self):\n        return len(self.rows)\n',
      'b.py':
        'from a import Cart\n\nclass Big(Cart):\n    def ‹amount→subtotal›(self):\n        return super().‹amount→subtotal›() * 2\n\ndef f(cart):\n    return cart.‹amount→subtotal›()\n',
    },
  ],
  [
    'a renamed attribute',
    {
      'a.py':
        'class Cart:\n    def __init__(self):\n        self.«rows→lines» = []\n\n    def size(self):\n        return len(self.‹rows→lines›)\n',
    },
  ],
  [
    'a moved function',
    {
      'a.py': 'def keep():\n    return 1\n«\ndef slug(text):\n    return text.lower()\n→»',
      'text.py': '«→def slug(text):\n    return text.lower()\n»',
      'b.py': 'from a import keep‹, slug→\nfrom text import slug›\n\nprint(keep(), slug("A"))\n',
    },
  ],
  [
    'a renamed module',
    {
      'pkg/__init__.py': '#\n',
      'pkg/util.py': '«def slug(text):\n    return text.lower()\n→»',
      'pkg/text.py': '«→def slug(text):\n    return text.lower()\n»',
      'pkg/a.py': 'from .‹util→text› import slug\n',
      'b.py':
        'import pkg.‹util→text›\nfrom pkg import ‹util→text›\n\nprint(pkg.‹util→text›.slug("A"), ‹util→text›.slug("B"))\n',
    },
  ],
  [
    'reordered parameters',
    {
      'a.py':
        'def ratio(«part, whole→whole, part»):\n    return part / whole\n\ndef f():\n    return ratio(«1, 2→2, 1») + ratio(part=1, whole=3)\n',
      'b.py': 'from a import ratio\n\nprint(ratio(‹3, 4→4, 3›))\n',
    },
  ],
  [
    'a new required parameter',
    {
      'a.py': 'def show(cents«→, currency»):\n    return f"{cents}«→ {currency}»"\n',
      'b.py': 'from a import show\n\ndef line(cents, currency):\n    return show(cents‹→, currency›)\n',
    },
  ],
  [
    'a removed parameter',
    {
      'a.py':
        'class Box:\n    def __init__(self, size«, debug=False→», name=""):\n        self.size = size\n',
      'b.py': 'from a import Box\n\nBox(1, ‹debug=True, →›name="a")\n',
    },
  ],
  [
    'a method that became a property',
    {
      'a.py': 'class Cart:\n«→    @property\n»    def subtotal(self):\n        return 1\n',
      'b.py': 'def f(cart):\n    return cart.subtotal‹()→› + 1\n',
    },
  ],
  [
    'a function that became async',
    {
      'a.py': '«→async »def fetch(key):\n    return {"a": key}\n',
      'b.py':
        'from a import fetch\n\nasync def f():\n    return ‹fetch(1)→(await fetch(1))›["a"], ‹→await ›fetch(2)\n',
    },
  ],
  [
    'a result that became a tuple',
    {
      'a.py': 'def parse(text):\n    value = int(text)\n    return value«→, len(text)»\n',
      'b.py':
        'from a import parse\n\ndef f():\n    number‹→, _› = parse("1")\n    return number + parse("2")‹→[0]›\n',
    },
  ],
  [
    'a tuple that became a dict',
    {
      'a.py': 'def span(xs):\n    return «min(xs), max(xs)→{"low": min(xs), "high": max(xs)}»\n',
      'b.py': 'from a import span\n\ndef f(xs):\n    both = span(xs)\n    return both‹[1]→["high"]›\n',
    },
  ],
  [
    'a missing import',
    {
      'a.py': 'from math import floor‹→, sqrt›\n\ndef f(x):\n    return floor(«x→sqrt(x)»)\n',
    },
  ],
])('is sure of %s', async (_, files) => {
  expect(await rankOfMissed(files)).toBe(0)
})

it.each<[string, Record<string, string>, string?]>([
  [
    'a renamed key',
    {
      'a.py': 'def make():\n    return {«"qty"→"count"»: 1}\n',
      'b.py': 'def f(row):\n    return row[‹\'qty\'→"count"›]\n',
    },
  ],
  [
    'an edit that is repeated with other operands',
    {
      'a.py':
        'def f(a):\n    return «a.unwrap().name→name_of(a)»\n\ndef g(rows):\n    return ‹rows[0].unwrap().name→name_of(rows[0])›\n\ndef name_of(x):\n    return x\n',
    },
  ],
  [
    'a definition whose uses were renamed',
    {
      'a.py': 'def ‹net→gross›(x):\n    return x\n\ndef f():\n    return «net→gross»(1)\n',
    },
  ],
  [
    'a default that changed in a sibling',
    {
      'a.py':
        'def load(data, strict=«False→True»):\n    return data\n\ndef loads(text, strict=‹False→True›):\n    return text\n',
    },
  ],
  [
    'a parameter that is not passed on',
    {
      'a.py':
        'def inner(x«→, sep=","»):\n    return «","→sep».join(x)\n\ndef outer(x«→, sep=","»):\n    return inner(x‹→, sep=sep›)\n',
    },
  ],
  [
    'a parameter that is not stored',
    {
      'a.py':
        'class A:\n    def __init__(self, a«→, limit=3»):\n        self.a = a\n‹→        self.limit = limit\n›\n    def f(self):\n        return «3→self.limit»\n',
    },
  ],
  [
    'a parameter that is not declared',
    {
      'a.py':
        'def f(x‹→, unit="s"›):\n    return «x→(x, unit)»\n\ndef g(x«→, unit="s"»):\n    return f(x«→, unit=unit»)\n',
    },
  ],
  [
    'a variable that is never read',
    {
      'a.py':
        'def f(value):\n«→    original = value\n»    value = abs(value)\n    if value > 9:\n        return str(‹value→original›)\n    return value\n',
    },
  ],
  [
    'a constant that is never used',
    {
      'a.py': '«→LIMIT = 500\n\n»def f(x):\n    return x\n\nSIZES = [‹500→LIMIT›]\n',
    },
  ],
  [
    'a test for None that the default never passes',
    {
      'a.py':
        'def f(many: ‹bool→bool | None› = ‹False→None›):\n    return «many→USUAL if many is None else many»\n',
    },
  ],
  [
    'a tuple that became several parameters',
    {
      'a.py':
        'def area(«size→w, h»):\n«    w, h = size\n→»    return w * h\n\nA = area(‹(1, 2)→1, 2›)\nB = area(‹→*›SIZE)\n',
    },
  ],
  [
    'a table that lacks the new entries of another',
    {
      'a.py':
        'FORMATS = {\n    "plain": 1,\n    "grid": 2,\n«→    "round_grid": 3,\n»    "pipe": 4,\n}\nWRAPS = {"plain": "plain", "grid": "grid", ‹→"round_grid": "round_grid", ›"pipe": "pipe"}\n',
    },
  ],
  [
    'a decorator that is imported and not applied',
    {
      'a.py': 'def checked(f):\n    return f\n\n@checked\ndef g(x):\n    return x\n',
      'b.py': '«→from a import checked\n\n»‹→@checked\n›def f(x):\n    return x\n',
    },
  ],
  [
    'a function that is not exported',
    {
      'pkg/__init__.py': 'from .a import f‹→, g›\n\n__all__ = ["f"‹→, "g"›]\n',
      'pkg/a.py': 'def f():\n    return 1\n«→\ndef g():\n    return 2\n»',
    },
    "ImportError: cannot import name 'g' from 'pkg'",
  ],
])('proposes to finish %s', async (_, files, message) => {
  expect(await rankOfMissed(files, message)).toSatisfy((rank: number) => rank >= 0 && rank < 5)
})
