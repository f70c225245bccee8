import { examplesOf, type Place, type Signal } from '../evidence.js'

const holds = ({ file, lines }: Place, frame: { file: string; line: number }) =>
  file === frame.file && lines.some(({ line }) => line === frame.line)

/** The nearer a frame is to where the exception was raised, the more it counts. */
export const traceback: Signal = ({ failures, isTestCode }) => {
  const stacks = examplesOf(failures).map(({ frames }) =>
    frames.filter(({ file }) => !isTestCode(file)).reverse(),
  )
  return (place) => {
    const distances = stacks
      .map((stack) => stack.findIndex((frame) => holds(place, frame)))
      .filter((distance) => distance >= 0)
    if (distances.length === 0) return undefined
    const strength = distances.reduce((total, distance) => total + 1 / (1 + distance), 0) / stacks.length
    return { strength, reason: distances.includes(0) ? 'the exception is raised here' : 'in the traceback' }
  }
}
