const TOLERATED = 0.25

/**
 * Lets a few parts of a long piece of work fail, each giving nothing. Past a quarter of `total`, a failure is the
 * whole work's.
 */
export function mostOf(total: number, onFault: (error: unknown) => void) {
  let failed = 0
  return {
    failed: () => failed,
    async attempt<Value>(part: Promise<Value>): Promise<Value | undefined> {
      try {
        return await part
      } catch (error) {
        if (++failed > total * TOLERATED) throw error
        onFault(error)
        return undefined
      }
    },
  }
}
