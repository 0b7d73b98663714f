import { getAiSettings } from '#schema/api/ai-decks.ts'
import { refetch, useCall } from '../../app/api.ts'
import { setUser, useSignIn } from '../../app/sign-in-state.ts'
import { currentLanguage } from '../../locales/i18n.ts'

export const useAiSettings = () => useCall(getAiSettings, { query: { language: currentLanguage() } })

/** For every reply that tells the balance. */
export function noteBalance(aiTokens: number): void {
  const user = useSignIn.getState().current?.user
  if (!user || user.aiTokens === aiTokens) return
  setUser({ ...user, aiTokens })
  void refetch(getAiSettings)
}
