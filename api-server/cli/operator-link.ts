import { operatorLink } from '../auth/operator.ts'
import { readDatabase } from '../backup/read-database.ts'
import { addressesOf } from '../platform/addresses.ts'
import { readConfig, StartError } from '../platform/config.ts'
import { storedSecret } from '../platform/secret.ts'

/** For a server whose output is a log, where the link must not be. */
export async function printOperatorLink(): Promise<void> {
  const config = readConfig(process.env)
  const addresses = () => addressesOf(config, config.port)
  const link = await readDatabase(config, async (db) =>
    operatorLink({ db, secret: await storedSecret(db), config, addresses }),
  )
  if (!link) throw new StartError('This server has an operator already.')
  console.log(link)
}
