import i18next, { type Resource } from 'i18next'
import { initReactI18next } from 'react-i18next'
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '#schema/language.ts'
import { onStoredElsewhere, readStored, writeStored } from '../ui/browser-storage.ts'
import type { answering } from './en/answering.ts'
import type { app } from './en/app.ts'
import type { live } from './en/live.ts'
import type { spoken } from './en/spoken.ts'

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'app'
    /** `live` is all that a phone loads at first. `answering` and `spoken` come with the slide types' code. */
    resources: { app: typeof app; live: typeof live; answering: typeof answering; spoken: typeof spoken }
  }
}

const asLanguage = (value: unknown): Language =>
  LANGUAGES.find((language) => language === value) ?? DEFAULT_LANGUAGE

export function startI18n(resources: Resource): void {
  i18next.on('languageChanged', (language) => {
    document.documentElement.lang = language
  })
  void i18next.use(initReactI18next).init({
    resources,
    lng: asLanguage(readStored('language')),
    fallbackLng: DEFAULT_LANGUAGE,
    defaultNS: 'app',
    initAsync: false,
    // React escapes.
    interpolation: { escapeValue: false },
  })
  // Other tabs follow, such as the projector's window, which has no switch of its own.
  onStoredElsewhere('language', () => void i18next.changeLanguage(asLanguage(readStored('language'))))
}

export const currentLanguage = (): Language => asLanguage(i18next.language)
export const otherLanguage = (): Language => (currentLanguage() === 'ru' ? 'en' : 'ru')

export function setLanguage(language: Language): void {
  writeStored('language', language)
  void i18next.changeLanguage(language)
}
