// The web build's `zod`. Zod tries `eval` as soon as a schema is made, which the content security policy
// reports. A plain import from the entry would come too late: shared chunks make their schemas first.
import { config } from 'zod/v4'

config({ jitless: true })

export * from 'zod/v4'
