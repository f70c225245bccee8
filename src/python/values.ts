/** Whether a repr, or a literal, is of `None`, NaN or something empty. */
export const isEmptyRepr = (text: string) =>
  /^(None|null|nan|NaN|float\(.nan.\)|\w?(''|"")|\[\]|\{\}|\(\)|(set|frozenset|dict|list|tuple)\(\)|)$/.test(
    text.trim(),
  )
