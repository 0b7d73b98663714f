import { AI_LANGUAGES, languageName } from '#schema/ai/languages.ts'
import { deckCost, SLIDE_COUNTS } from '#schema/ai/prices.ts'
import { AI_TEMPLATES } from '#schema/ai/templates.ts'
import { layoutElements } from '#schema/design/layouts.ts'
import { DEFAULT_LOOK } from '#schema/design/look.ts'
import { LANGUAGES, type Language } from '#schema/language.ts'
import { readAccount } from '../../account/profile.ts'
import type { Services } from '../../services.ts'
import { monthlyTokens } from '../../tokens/allowance.ts'
import { runningDeck, sourcesOf } from './generate-deck.ts'
import { TEMPLATE_TEXTS } from './template-texts.ts'

/** The interface's own come first. */
export function languagesFor(reader: Language) {
  const all = AI_LANGUAGES.map((code) => ({ code, name: languageName(code, reader) }))
  const { compare } = new Intl.Collator(reader)
  return [...all.splice(0, LANGUAGES.length), ...all.sort((a, b) => compare(a.name, b.name))]
}

const templatesFor = (reader: Language) =>
  AI_TEMPLATES.map(({ id, key, theme }) => {
    const [name, description] = TEMPLATE_TEXTS[key][reader]
    const elements = layoutElements('cover', (role) => (role === 'title' ? name : description))
    return { id, name, description, preview: { look: { ...DEFAULT_LOOK, theme }, elements } }
  })

export async function aiSettings(services: Services, userId: number, chosen: Language | undefined) {
  const { language, aiTokens } = await readAccount(services, userId)
  const sources = sourcesOf(services)
  const costs = (count: number) =>
    Object.fromEntries(sources.map((source) => [source, deckCost(count, source)]))
  return {
    enabled: services.chat !== undefined,
    languages: languagesFor(chosen ?? language),
    num: [...SLIDE_COUNTS],
    sources,
    templates: templatesFor(chosen ?? language),
    limits: { num: Object.fromEntries(SLIDE_COUNTS.map((count) => [count, costs(count)])) },
    aiTokens,
    monthlyTokens: await monthlyTokens(services, services.db, userId),
    running: await runningDeck(services.db, userId),
  }
}
