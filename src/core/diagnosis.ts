/** How a summary names a cause that no experiment has confirmed. Every view shows it as it is. */
export const asGuess = (cause: string) => `Unconfirmed guess: ${cause}`
