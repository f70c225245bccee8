import { stringify } from 'yaml'
import { ACTION_COMMANDS, COMMANDS, OPTIONS, type Option, OUTPUTS, optionsOf } from '../src/options/table.js'

const GENERATED = 'Generated from src/options/table.ts by `npm run bundle`.'

function describe({ description, choices, list }: Option): string {
  const oneOf = choices && `One of ${choices.map((choice) => `\`${choice}\``).join(', ')}`
  return `${[description, oneOf, list && 'One glob a line'].filter(Boolean).join('. ')}.`
}

export function actionYaml(): string {
  const inputs = optionsOf('action').map(([name, option]) => {
    const description = describe(option) + (option.otherwise ? ` Default: ${option.otherwise}.` : '')
    return [name, { description, default: option.default }]
  })
  const action = {
    name: 'Regreen',
    description: 'Repairs failing Python tests with a small, verified patch, or diagnoses why they fail.',
    branding: { icon: 'check-circle', color: 'green' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(
      Object.entries(OUTPUTS).map(([name, text]) => [name, { description: `${text}.` }]),
    ),
    runs: { using: 'node24', main: 'dist/action.js' },
  }
  return `# ${GENERATED}\n${stringify(action, { lineWidth: 110 })}`
}

export function optionsPage(): string {
  const { apply, ...actionOnly } = ACTION_COMMANDS
  const options = Object.entries<Option>(OPTIONS).map(([name, option]) => {
    const label = { action: `\`${name}\` (action)`, cli: `\`--${name}\` (CLI)`, both: `\`${name}\`` }[
      option.only ?? 'both'
    ]
    return `| ${label} | ${option.default ? `\`${option.default}\`` : (option.otherwise ?? '')} | ${describe(option)} |`
  })
  const rows = (table: Record<string, string>, note = '') =>
    Object.entries(table).map(([name, text]) => `| \`${name}\`${note} | ${text}. |`)
  return [
    `<!-- ${GENERATED} -->`,
    '# Commands, options and outputs',
    '',
    '## Commands',
    '',
    '| Command | Does |',
    '|---|---|',
    ...rows(COMMANDS),
    ...rows({ apply }),
    ...rows(actionOnly, ' (action)'),
    '',
    '## Options',
    '',
    'Each option is an input of the action and a `--flag` of the same name. Where the action takes one glob a line, repeat the flag.',
    '',
    '| Option | Default | Meaning |',
    '|---|---|---|',
    ...options,
    '',
    '## Outputs of the action',
    '',
    '| Output | Value |',
    '|---|---|',
    ...rows(OUTPUTS),
    '',
  ].join('\n')
}
