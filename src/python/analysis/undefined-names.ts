import type { EditedCode } from '../syntax/edited-code.js'
import { closest, lineOf, partsOf } from '../syntax/nodes.js'
import { isLabel, Scopes } from '../syntax/scopes.js'
import type { SyntaxNode } from '../syntax/syntax-node.js'

/** The built-in names of every Python from 3.9 to 3.14, on any system. */
const BUILT_IN = new Set(
  `ArithmeticError AssertionError AttributeError BaseException BaseExceptionGroup BlockingIOError
  BrokenPipeError BufferError BytesWarning ChildProcessError ConnectionAbortedError ConnectionError
  ConnectionRefusedError ConnectionResetError DeprecationWarning EOFError Ellipsis EncodingWarning
  EnvironmentError Exception ExceptionGroup FileExistsError FileNotFoundError FloatingPointError
  FutureWarning GeneratorExit IOError ImportError ImportWarning IndentationError IndexError
  InterruptedError IsADirectoryError KeyError KeyboardInterrupt LookupError MemoryError ModuleNotFoundError
  NameError NotADirectoryError NotImplemented NotImplementedError OSError OverflowError
  PendingDeprecationWarning PermissionError ProcessLookupError PythonFinalizationError RecursionError
  ReferenceError ResourceWarning RuntimeError RuntimeWarning StopAsyncIteration StopIteration SyntaxError
  SyntaxWarning SystemError SystemExit TabError TimeoutError TypeError UnboundLocalError UnicodeDecodeError
  UnicodeEncodeError UnicodeError UnicodeTranslateError UnicodeWarning UserWarning ValueError Warning
  WindowsError ZeroDivisionError abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable
  chr classmethod compile complex copyright credits delattr dict dir divmod enumerate eval exec exit filter
  float format frozenset getattr globals hasattr hash help hex id input int isinstance issubclass iter len
  license list locals map max memoryview min next object oct open ord pow print property quit range repr
  reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip`.split(/\s+/),
)

/** The names that are read, and that nothing in the file or in Python defines. */
export function undefinedNames({ root, part }: EditedCode): { name: string; line: number }[] {
  const scopes = new Scopes(root)
  if (scopes.importsEverything) return []
  return part
    .descendantsOfType('identifier')
    .filter(
      (node) =>
        !BUILT_IN.has(node.text) &&
        !/^__\w+__$/.test(node.text) &&
        !isLabel(node) &&
        scopes.originsOf(node).length === 0 &&
        !catchesNameError(node),
    )
    .map((node) => ({ name: node.text, line: lineOf(node) }))
}

/** `try: unicode` with `except NameError` only tests whether the name exists. */
function catchesNameError(node: SyntaxNode): boolean {
  return partsOf(closest(node, 'try_statement')).some(
    (clause) =>
      clause.type === 'except_clause' &&
      clause.startIndex > node.startIndex &&
      /\bNameError\b/.test(partsOf(clause)[0]?.text ?? ''),
  )
}
