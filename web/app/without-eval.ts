// Imported before any schema is made: zod otherwise tries `eval`, which the content security policy reports.
import { z } from 'zod'

z.config({ jitless: true })
