import i18next from 'i18next'
import { useTranslation } from 'react-i18next'
import { answering as en } from './en/answering.ts'
import { answering as ru } from './ru/answering.ts'

/** Slide types' own texts for the live screens. They travel with the types' code, so a phone joins without them. */
export function useAnswering() {
  for (const [language, texts] of Object.entries({ ru, en }))
    if (!i18next.hasResourceBundle(language, 'answering'))
      i18next.addResourceBundle(language, 'answering', texts)
  return useTranslation('answering')
}
