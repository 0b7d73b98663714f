// Saves a generated deck in every template as a PDF, to be looked at: one as asked for, and one from a model that
// writes six times too much. Usage: npm run look:ai -- FOLDER

import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { AI_TEMPLATES } from '#schema/ai/templates.ts'
import { exportDeck } from '#schema/api/exports.ts'
import { startModelFake } from '../fakes/model.ts'
import { startPictureFakes } from '../fakes/pictures.ts'
import { generatedDeck } from '../harness/ai.ts'
import { createAccount } from '../harness/api.ts'
import { newDataDir } from '../harness/blank-database.ts'
import { exportFile } from '../harness/exports.ts'
import { freePort, ServerProcess } from '../harness/server-process.ts'

const folder = process.argv[2] ?? 'test-results/generated-decks'
const [model, pictures, DATA_DIR] = [await startModelFake(), await startPictureFakes(), await newDataDir()]
const server = new ServerProcess({
  ...model.settings,
  ...pictures.settings,
  DATA_DIR,
  PORT: String(await freePort()),
})
try {
  await Promise.all([server.start(), mkdir(folder, { recursive: true })])
  for (const { id, key } of AI_TEMPLATES) {
    const account = await createAccount(server.origin)
    for (const [name, wordiness, source_image] of [
      [key, 1, 'stock'],
      [`${key}-overlong`, 6, id % 2 ? 'none' : 'web'],
    ]) {
      model.wordiness = wordiness
      const { presentationId } = await generatedDeck(account, { num: 15, id_ai_templates: id, source_image })
      const body = { presentation_id: presentationId, type: 'PDF', with_answers: true }
      await writeFile(join(folder, `${name}.pdf`), (await exportFile(account, exportDeck, { body })).content)
      console.log(join(folder, `${name}.pdf`))
    }
  }
} finally {
  await server.stop()
  await rm(DATA_DIR, { recursive: true, force: true })
  for (const fake of [model, pictures]) fake.close()
}
