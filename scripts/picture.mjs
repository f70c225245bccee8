// Runs the demo in colour, and draws its output as docs/demo.svg for the README.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, sep } from 'node:path'
import Anser from 'anser'
import { ensurePytest, root } from './setup.mjs'

const COLUMNS = 112
const FONT_SIZE = 13
const CELL = { width: FONT_SIZE * 0.6, height: 18 }
const MARGIN = 16
const FONTS = "ui-monospace, SFMono-Regular, Menlo, Consolas, 'DejaVu Sans Mono', monospace"
const COLOURS = {
  background: '#0d1117',
  text: '#e6edf3',
  dim: '#9198a1',
  'ansi-red': '#ff7b72',
  'ansi-green': '#3fb950',
  'ansi-yellow': '#d29922',
  'ansi-cyan': '#39c5cf',
}

/** What a terminal would show, with this machine's folders shortened. */
function runDemo() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'regreen-picture-')))
  // The picture shows a run without a model.
  const { NO_COLOR, OPENAI_API_KEY, OPENAI_BASE_URL, ...inherited } = process.env
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(root, 'scripts', 'demo.mjs')], {
    encoding: 'utf8',
    env: { ...inherited, FORCE_COLOR: '1', TMPDIR: folder },
  })
  rmSync(folder, { recursive: true, force: true })
  if (status !== 0) throw new Error(`The demo ended with exit code ${status}:\n${stderr}${stdout}`)
  // All the progress, on stderr, comes before the result.
  return (stderr + stdout).replaceAll(folder, '/tmp').replaceAll(root + sep, '')
}

/** Rows of styled spans. Long lines are wrapped as a terminal wraps them. */
function rowsOf(output) {
  return output
    .trimEnd()
    .split('\n')
    .flatMap((line) => {
      const rows = [[]]
      let column = 0
      for (const { content, fg, decorations } of Anser.ansiToJson(line, { use_classes: true })) {
        const fill = COLOURS[fg] ?? (decorations.includes('dim') ? COLOURS.dim : COLOURS.text)
        for (let rest = content; rest; ) {
          if (column === COLUMNS) {
            rows.push([])
            column = 0
          }
          const text = rest.slice(0, COLUMNS - column)
          rows.at(-1).push({ text, fill, isBold: decorations.includes('bold') })
          column += text.length
          rest = rest.slice(text.length)
        }
      }
      return rows
    })
}

function draw(rows) {
  const width = Math.ceil((COLUMNS + 1) * CELL.width) + 2 * MARGIN
  const height = rows.length * CELL.height + 2 * MARGIN
  const span = ({ text, fill, isBold }) =>
    `<tspan fill="${fill}"${isBold ? ' font-weight="bold"' : ''}>${Anser.escapeForHtml(text)}</tspan>`
  const lines = rows.flatMap((row, at) => {
    const y = MARGIN + FONT_SIZE + at * CELL.height
    return row.length > 0
      ? `<text x="${MARGIN}" y="${y}" xml:space="preserve">${row.map(span).join('')}</text>`
      : []
  })
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONTS}" font-size="${FONT_SIZE}">`,
    '<title>Regreen repairs the demo project in a terminal</title>',
    `<rect width="${width}" height="${height}" rx="8" fill="${COLOURS.background}"/>`,
    ...lines,
    '</svg>\n',
  ].join('\n')
}

ensurePytest()
writeFileSync(join(root, 'docs', 'demo.svg'), draw(rowsOf(`$ regreen\n${runDemo()}`)))
console.log('Wrote docs/demo.svg.')
