// Makes the README's picture from the running product: the editor, the projector and a phone.

import { mkdir, rm } from 'node:fs/promises'
import { chromium } from 'playwright'
import sharp from 'sharp'
import { listPublic } from '#schema/api/explore.ts'
import { copyPresentation } from '#schema/api/library.ts'
import { createSession } from '#schema/api/sessions.ts'
import { createAccount, question } from '../harness/api.ts'
import { newDataDir } from '../harness/blank-database.ts'
import { button, field, heading, openAs, PHONE, stillness } from '../harness/browser.ts'
import { findChromium } from '../harness/chromium.js'
import { crowdAnswers, joinCrowd, option } from '../harness/classroom.ts'
import { saveState } from '../harness/editor.ts'
import { freePort, ServerProcess } from '../harness/server-process.ts'

const ASKED = question('Which planet has the shortest day?', ['Mercury', 'Mars', '=Jupiter', 'Neptune'], {
  timeLimit: 120,
})
const PICKS = [2, 0, 2, 2, 1, 2, 0, 3, 2]

const [DATA_DIR, PORT] = [await newDataDir(), String(await freePort())]
const server = new ServerProcess({ DATA_DIR, PORT, PUBLIC_URL: 'http://rostra.example.org' })
const browser = await chromium.launch({ executablePath: await findChromium() })
const device = (options = {}) => browser.newPage({ viewport: { width: 1280, height: 720 }, ...options })

async function picture(page, style: string): Promise<string> {
  await page.mouse.move(0, 0)
  await page.waitForLoadState('networkidle')
  await stillness(page)
  const content = (await page.screenshot()).toString('base64')
  const look = 'position: absolute; border-radius: 12px; box-shadow: 0 0 0 1px #0002, 0 12px 40px #1b174455'
  return `<img src="data:image/png;base64,${content}" style="${look}; ${style}">`
}

try {
  await server.start()
  const host = await createAccount(server.origin, 'Teacher', 'en')
  const { presentations } = await host.call(listPublic, { query: { search: 'solar system' } })
  const copy = await host.call(copyPresentation, { params: { id: presentations[0].id }, query: {} })
  const editor = await openAs(await device(), host, `/editor/${copy.id}`)
  await saveState(editor).getByText('Saved').waitFor()

  const id_presentation = await host.createDeck([ASKED, ASKED])
  const { code } = await host.call(createSession, { body: { id_presentation } })
  const projector = await openAs(await device(), host, `/room/${code}`)
  const phone = await device(PHONE)
  await phone.goto(`${server.origin}/presentation/${code}`)
  await button(phone, 'English').click()
  await field(phone, 'Your name').fill('Anna')
  await button(phone, 'Join').click()
  const names = Array.from({ length: 27 }, (_, n) => `Pupil ${n}`)
  const crowd = await joinCrowd({ host, code, projector }, names)
  await button(projector, 'Start').click()
  await heading(phone, ASKED.title).waitFor()
  const phoneShot = await picture(phone, 'right: 32px; top: 56px; width: 232px; border-radius: 22px')
  await crowdAnswers(crowd, 'multiple-choice', ({ options }, n) => [[options[PICKS[n % PICKS.length]].id]])
  await option(phone, 'Jupiter').click()
  await button(projector, 'Next').waitFor()

  const sheet = await device({ viewport: { width: 1600, height: 590 } })
  await sheet.setContent(`<body style="background: linear-gradient(120deg, #f1f0fe, #c6c2f8); height: 100vh">
    ${await picture(editor, 'left: 32px; top: 32px; width: 860px')}
    ${await picture(projector, 'left: 720px; bottom: 32px; width: 590px')}
    ${phoneShot}`)
  await mkdir('docs/images', { recursive: true })
  await sharp(await sheet.screenshot())
    .png({ palette: true })
    .toFile('docs/images/rostra.png')
} finally {
  await browser.close()
  await server.stop()
  await rm(DATA_DIR, { recursive: true, force: true })
}
