import i18next from 'i18next'
import { useTranslation } from 'react-i18next'
import { spoken as en } from './en/spoken.ts'
import { spoken as ru } from './ru/spoken.ts'

/** The `live` texts, and under `spoken:` those for screen readers, which a phone joins without. */
export function useSpoken() {
  for (const [language, texts] of Object.entries({ ru, en }))
    if (!i18next.hasResourceBundle(language, 'spoken')) i18next.addResourceBundle(language, 'spoken', texts)
  return useTranslation(['live', 'spoken'])
}
