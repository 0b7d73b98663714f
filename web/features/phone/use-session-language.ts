import i18next from 'i18next'
import { useLayoutEffect } from 'react'
import type { Language } from '#schema/language.ts'
import { readStored } from '../../ui/browser-storage.ts'

/**
 * Speaks the presenter's language to someone who has not chosen one, unless their browser says that they read the
 * one already shown. It is not stored, so the next session starts afresh.
 */
export function useSessionLanguage(language: Language | null | undefined): void {
  useLayoutEffect(() => {
    const readsShown = navigator.languages.some((tag) => tag.startsWith(i18next.language))
    if (language && !readStored('language') && !readsShown) void i18next.changeLanguage(language)
  }, [language])
}
