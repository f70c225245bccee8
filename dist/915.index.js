export const id = 915;
export const ids = [915];
export const modules = {

/***/ 15044:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ probeFolder),
/* harmony export */   ki: () => (/* binding */ loadVendored),
/* harmony export */   pw: () => (/* binding */ vendoredPath),
/* harmony export */   wF: () => (/* binding */ workerScript)
/* harmony export */ });
/* unused harmony export VENDORED */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98995);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);




/** Files that ncc cannot bundle, by their name in dist/vendor, with their package and path in it. */
const VENDORED = {
    'web-tree-sitter.cjs': ['web-tree-sitter', 'web-tree-sitter.cjs'],
    'web-tree-sitter.wasm': ['web-tree-sitter', 'web-tree-sitter.wasm'],
    'tree-sitter-python.wasm': ['tree-sitter-python', 'tree-sitter-python.wasm'],
    'sql-wasm.cjs': ['sql.js', 'dist/sql-wasm.js'],
    'sql-wasm.wasm': ['sql.js', 'dist/sql-wasm.wasm'],
};
const self = (0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(import.meta.url);
// Paths are put together at run time, or ncc would try to bundle what they point at.
const beside = (...parts) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(self), ...parts);
const isBundled = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(beside('vendor'));
function vendoredPath(name) {
    return isBundled ? beside('vendor', name) : beside('..', '..', '..', 'node_modules', ...VENDORED[name]);
}
function loadVendored(name) {
    const load = (0,node_module__WEBPACK_IMPORTED_MODULE_1__.createRequire)(self);
    return load(vendoredPath(name));
}
/** The folder to put on Python's path for the probe. */
const probeFolder = isBundled ? beside('probe') : beside('..', '..', 'runner', 'python', 'probe');
/** The script that worker threads start from. The unbundled source has none, and works on one thread. */
const workerScript = isBundled ? beside('worker.js') : undefined;


/***/ }),

/***/ 24932:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ decodeSource),
/* harmony export */   RE: () => (/* binding */ lineEndingOf),
/* harmony export */   Xx: () => (/* binding */ SNIFFING),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var encoding_sniffer__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95453);
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31748);



// PEP 263: a comment on the first or second line.
const CODING_LINE = /^(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/;
function decodeSource(bytes) {
    const declared = CODING_LINE.exec(bytes.toString('latin1', 0, 1024))?.[1];
    if (declared && iconv_lite__WEBPACK_IMPORTED_MODULE_1__.encodingExists(declared)) {
        const text = iconv_lite__WEBPACK_IMPORTED_MODULE_1__.decode(bytes, declared, { stripBOM: false });
        if (iconv_lite__WEBPACK_IMPORTED_MODULE_1__.encode(text, declared).equals(bytes))
            return { text, encode: (to) => iconv_lite__WEBPACK_IMPORTED_MODULE_1__.encode(to, declared) };
    }
    // Latin-1 round-trips every byte, whatever the real encoding is.
    const encoding = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf8' : 'latin1';
    return { text: bytes.toString(encoding), encode: (to) => Buffer.from(to, encoding) };
}
function textOf(bytes) {
    return bytes ? decodeSource(bytes).text : '';
}
/** Sniffs far enough to see an XML declaration, but not any HTML that a report quotes. */
const SNIFFING = { defaultEncoding: 'utf-8', maxBytes: 100 };
/**
 * For any text file but Python source. PowerShell's `>` writes UTF-16, and Notepad may add a BOM to UTF-8.
 */
const decodeText = (bytes) => (0,encoding_sniffer__WEBPACK_IMPORTED_MODULE_2__/* .decodeBuffer */ .tA)(bytes, SNIFFING);
/** Lines with their endings. */
function splitLines(text) {
    return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function lineEndingOf(text) {
    return /\r?\n/.exec(text)?.[0] ?? '\n';
}
const indentOf = (line = '') => /^[ \t]*/.exec(line)?.[0] ?? '';
/** Neither blank nor a comment. */
const isCode = (line) => /^\s*[^\s#]/.test(line);
/** Undefined if the text is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 22945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   DL: () => (/* binding */ boundNames),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   aS: () => (/* binding */ CLAUSE),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   dt: () => (/* binding */ isField),
/* harmony export */   h2: () => (/* binding */ endLineOf),
/* harmony export */   kp: () => (/* binding */ closest),
/* harmony export */   u6: () => (/* binding */ parameterNames),
/* harmony export */   wJ: () => (/* binding */ isDocstring)
/* harmony export */ });
const EXTRAS = new Set(['comment', 'line_continuation']);
/** The later parts of a compound statement, each with a header and a block of its own. */
const CLAUSE = /^(elif|else|except|except_group|finally|case)_clause$/;
const lineOf = (node) => node.startPosition.row + 1;
/** The grammar counts comments that trail a block as part of it; Python does not. */
function endLineOf(node) {
    let last = node;
    for (let child = node.lastChild; child;) {
        if (EXTRAS.has(child.type)) {
            child = child.previousSibling;
        }
        else {
            last = child;
            child = child.lastChild;
        }
    }
    return last.endPosition.row + 1;
}
const field = (node, name) => node?.childForFieldName(name) ?? undefined;
/** The named children, without comments. */
function partsOf(node) {
    return node?.namedChildren.filter((child) => !EXTRAS.has(child.type)) ?? [];
}
function closest(node, ...types) {
    for (let outer = node.parent; outer; outer = outer.parent) {
        if (types.includes(outer.type))
            return outer;
    }
    return undefined;
}
/** Whether the node is what its parent holds under that field name. */
function isField(node, name) {
    return field(node.parent, name)?.id === node.id;
}
/** The plain names that an assignment's target binds. */
function boundNames(target) {
    if (!target || target.type === 'attribute' || target.type === 'subscript')
        return [];
    return target.type === 'identifier' ? [target.text] : partsOf(target).flatMap(boundNames);
}
function parameterNames(definition) {
    return partsOf(field(definition, 'parameters')).flatMap((parameter) => boundNames(field(parameter, 'name') ?? (parameter.type === 'typed_parameter' ? partsOf(parameter)[0] : parameter)));
}
function isDocstring(statement) {
    const parts = partsOf(statement);
    return (statement.type === 'expression_statement' &&
        parts.length === 1 &&
        /^(concatenated_)?string$/.test(parts[0]?.type ?? ''));
}


/***/ }),

/***/ 19746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U8: () => (/* binding */ MODULE_SCOPE),
/* harmony export */   UK: () => (/* binding */ lastName),
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   XT: () => (/* binding */ definitionAt),
/* harmony export */   fW: () => (/* binding */ placeName)
/* harmony export */ });
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22945);

const MODULE_SCOPE = '<module>';
const WANTED = [
    'function_definition',
    'class_definition',
    'assignment',
    'import_statement',
    'import_from_statement',
    'call',
];
const DOTTED_NAME = /^[\p{ID_Continue}.]+$/u;
function outlineOf(root) {
    const definitions = [];
    const bindings = [];
    const imports = [];
    const calls = new Map();
    const open = [];
    for (const node of root.descendantsOfType(WANTED)) {
        while ((open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= node.startIndex)
            open.pop();
        const owner = open.at(-1)?.definition;
        const { type } = node;
        if (type === 'call') {
            const callee = calleeOf(node);
            if (callee && !calls.get(callee.name)?.push(callee.line))
                calls.set(callee.name, [callee.line]);
        }
        else if (type === 'assignment') {
            if (open.every(({ definition }) => definition.kind === 'class'))
                bindings.push(...bindingsOf(node, owner));
        }
        else if (type.startsWith('import')) {
            imports.push(...importsOf(node));
        }
        else {
            const definition = definitionOf(node, owner);
            definitions.push(definition);
            open.push({ definition, end: node.endIndex });
        }
    }
    return { definitions, bindings, imports, calls: [...calls] };
}
/**
 * The innermost definition whose body holds the line. Headers and decorators run in the scope around them.
 */
function definitionAt(outline, line) {
    return outline.definitions.findLast((definition) => definition.bodyLine <= line && line <= definition.endLine);
}
const lastName = (dotted) => dotted.slice(dotted.lastIndexOf('.') + 1);
/** Identifies a function within the repository. */
const placeName = (place) => `${place.file}:${place.function}`;
const within = (owner, name) => (owner ? `${owner.name}.${name}` : name);
function definitionOf(node, owner) {
    const { parent } = node;
    const outer = parent?.type === 'decorated_definition' ? parent : node;
    const decorators = outer === node ? [] : (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(outer).slice(0, -1);
    const isClass = node.type === 'class_definition';
    let first = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body')?.firstNamedChild;
    while (first?.type === 'comment')
        first = first.nextNamedSibling;
    return {
        kind: isClass ? 'class' : owner?.kind === 'class' ? 'method' : 'function',
        name: within(owner, (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'name')?.text ?? ''),
        line: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(outer),
        bodyLine: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(first ?? node),
        endLine: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .endLineOf */ .h2)(node),
        ...(node.firstChild?.type === 'async' && { async: true }),
        ...(decorators.length > 0 && {
            decorators: decorators.map(({ text }) => text.slice(1).split(/[(#]/, 1)[0]?.trim() ?? ''),
        }),
        ...(isClass
            ? {
                bases: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)((0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'superclasses')).flatMap((base) => base.type === 'keyword_argument' ? [] : base.text),
            }
            : { parameters: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .parameterNames */ .u6)(node) }),
    };
}
function bindingsOf(node, owner) {
    const lines = { line: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(node), endLine: node.endPosition.row + 1 };
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .boundNames */ .DL)((0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'left')).map((name) => ({ name: within(owner, name), ...lines }));
}
function importsOf(node) {
    const from = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'module_name')?.text;
    if (from !== undefined && node.lastNamedChild?.type === 'wildcard_import') {
        return [{ module: from, name: '*', as: '*', line: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(node) }];
    }
    return node.childrenForFieldName('name').map((item) => {
        const name = ((0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(item, 'name') ?? item).text;
        const alias = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(item, 'alias')?.text;
        const line = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(item);
        return from === undefined
            ? { module: name, as: alias ?? name.split('.', 1)[0] ?? name, line }
            : { module: from, name, as: alias ?? name, line };
    });
}
function calleeOf(call) {
    const callee = call.firstChild;
    if (!callee)
        return undefined;
    const { text } = callee;
    if (DOTTED_NAME.test(text))
        return { name: text, line: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(callee) };
    const attribute = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(callee, 'attribute');
    return attribute && { name: `.${attribute.text}`, line: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(attribute) };
}


/***/ }),

/***/ 66162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ loadParser),
  _: () => (/* binding */ parseDetached)
});

// EXTERNAL MODULE: ./lib/core/system/assets.js
var assets = __webpack_require__(15044);
;// CONCATENATED MODULE: ./lib/python/syntax/detached-tree.js
/**
 * A syntax node as plain data, which outlives the parser's tree. In wasm, finding a node's parent walks down
 * from the root, which makes code that inspects each node's surroundings many times slower.
 */
class DetachedNode {
    parent;
    source;
    type;
    id;
    isNamed;
    startIndex;
    endIndex;
    startPosition;
    endPosition;
    children = [];
    namedChildren = [];
    fieldName;
    position;
    constructor(cursor, parent, source) {
        this.parent = parent;
        this.source = source;
        this.type = cursor.nodeType;
        this.id = cursor.nodeId;
        this.isNamed = cursor.nodeIsNamed;
        this.startIndex = cursor.startIndex;
        this.endIndex = cursor.endIndex;
        this.startPosition = cursor.startPosition;
        this.endPosition = cursor.endPosition;
        this.fieldName = cursor.currentFieldName;
        this.position = (parent?.children.push(this) ?? 1) - 1;
        if (this.isNamed)
            parent?.namedChildren.push(this);
    }
    static copy(tree, source) {
        const cursor = tree.walk();
        const root = new DetachedNode(cursor, null, source);
        for (let node = root; node;) {
            let parent = node;
            if (!cursor.gotoFirstChild()) {
                parent = node.parent;
                while (parent && !cursor.gotoNextSibling()) {
                    cursor.gotoParent();
                    parent = parent.parent;
                }
            }
            node = parent && new DetachedNode(cursor, parent, source);
        }
        cursor.delete();
        return root;
    }
    get text() {
        return this.source.slice(this.startIndex, this.endIndex);
    }
    get firstChild() {
        return this.children[0] ?? null;
    }
    get lastChild() {
        return this.children.at(-1) ?? null;
    }
    get firstNamedChild() {
        return this.namedChildren[0] ?? null;
    }
    get lastNamedChild() {
        return this.namedChildren.at(-1) ?? null;
    }
    get previousSibling() {
        return this.parent?.children[this.position - 1] ?? null;
    }
    get nextSibling() {
        return this.parent?.children[this.position + 1] ?? null;
    }
    get nextNamedSibling() {
        return this.parent?.children.slice(this.position + 1).find(({ isNamed }) => isNamed) ?? null;
    }
    childForFieldName(name) {
        return this.children.find(({ fieldName }) => fieldName === name) ?? null;
    }
    childrenForFieldName(name) {
        return this.children.filter(({ fieldName }) => fieldName === name);
    }
    /** In source order, the node itself included. */
    descendantsOfType(types) {
        const wanted = [types].flat();
        const found = [];
        const pending = [this];
        for (let node = pending.pop(); node; node = pending.pop()) {
            if (wanted.includes(node.type))
                found.push(node);
            for (let at = node.children.length - 1; at >= 0; at--)
                pending.push(node.children[at]);
        }
        return found;
    }
}

;// CONCATENATED MODULE: ./lib/python/syntax/parser.js


/** A tree that is slower to build but much faster to walk, and that may be kept. */
const parseDetached = (parse, text) => parse(text, ({ tree }) => DetachedNode.copy(tree, text));
let loading;
function loadParser() {
    loading ??= createParser();
    return loading;
}
async function createParser() {
    const { Parser, Language } = (0,assets/* loadVendored */.ki)('web-tree-sitter.cjs');
    await Parser.init({ locateFile: () => (0,assets/* vendoredPath */.pw)('web-tree-sitter.wasm') });
    const parser = new Parser();
    parser.setLanguage(await Language.load((0,assets/* vendoredPath */.pw)('tree-sitter-python.wasm')));
    return (text, read) => {
        const tree = parser.parse(text);
        if (!tree)
            throw new Error('tree-sitter returned no tree');
        try {
            return read(tree.rootNode);
        }
        finally {
            tree.delete();
        }
    };
}


/***/ }),

/***/ 3915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   outlineFiles: () => (/* binding */ outlineFiles),
/* harmony export */   serveOutlines: () => (/* binding */ serveOutlines)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75919);
/* harmony import */ var _core_system_assets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15044);
/* harmony import */ var _core_text_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24932);
/* harmony import */ var _python_syntax_outline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19746);
/* harmony import */ var _python_syntax_parser_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66162);









/** A thread costs about as much to start as this many files take to parse. */
const FILES_WORTH_A_THREAD = 60;
/** A larger Python file is generated data, and its tree would take gigabytes. */
const LARGEST_SOURCE = 8 * 2 ** 20;
/** The outline of each file as JSON, by its position in `files`. Stops early if `signal` aborts. */
async function outlineFiles(files, signal) {
    if (files.length === 0)
        return new Map();
    const job = { files, next: new Int32Array(new SharedArrayBuffer(4)) };
    const helpers = Math.min((0,node_os__WEBPACK_IMPORTED_MODULE_2__.availableParallelism)() - 1, Math.floor(files.length / FILES_WORTH_A_THREAD));
    const script = _core_system_assets_js__WEBPACK_IMPORTED_MODULE_5__/* .workerScript */ .wF;
    const elsewhere = script
        ? Array.from({ length: helpers }, async () => {
            const [done] = await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(new node_worker_threads__WEBPACK_IMPORTED_MODULE_4__.Worker(script, { workerData: job }), 'message');
            return done;
        })
        : [];
    return new Map((await Promise.all([...elsewhere, work(job, signal)])).flat());
}
/** What a worker thread runs. */
async function serveOutlines() {
    node_worker_threads__WEBPACK_IMPORTED_MODULE_4__.parentPort?.postMessage(await work(node_worker_threads__WEBPACK_IMPORTED_MODULE_4__.workerData));
}
async function work({ files, next }, signal) {
    const parse = await (0,_python_syntax_parser_js__WEBPACK_IMPORTED_MODULE_8__/* .loadParser */ .q)();
    const done = [];
    for (let at = Atomics.add(next, 0, 1); at < files.length; at = Atomics.add(next, 0, 1)) {
        const text = readSource(files[at] ?? '');
        if (text !== undefined)
            done.push([at, JSON.stringify(parse(text, _python_syntax_outline_js__WEBPACK_IMPORTED_MODULE_7__/* .outlineOf */ .W4))]);
        // Yields to the event loop, so that a cancel is noticed.
        if (done.length % 20 === 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setImmediate)();
        if (signal?.aborted)
            Atomics.store(next, 0, files.length);
    }
    return done;
}
function readSource(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file).size > LARGEST_SOURCE ? '' : (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file));
    }
    catch {
        return undefined;
    }
}


/***/ })

};
