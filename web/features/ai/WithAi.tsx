import { IconSparkles } from '@tabler/icons-react'
import { type ReactNode, useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import type { getAiSettings } from '#schema/api/ai-decks.ts'
import type { Reply } from '#schema/api/contract.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { toast } from '../../ui/toast.ts'
import { useAiSettings } from './use-ai-settings.ts'

export type AiSettings = Reply<typeof getAiSettings>

interface WithAiProps {
  children(settings: AiSettings): ReactNode
  /** What to do instead, on a server with no model. */
  otherwise?: ReactNode
}

/** Shows what needs a text model, or why it cannot be shown. */
export function WithAi({ children, otherwise }: WithAiProps) {
  const { t } = useTranslation()
  const query = useAiSettings()
  const hasFailed = query.isLoadingError
  useEffect(() => {
    if (hasFailed) toast('error', t('ai.failed.settings'))
  }, [hasFailed, t])
  return (
    <Loaded query={query}>
      {(settings) =>
        settings.enabled ? (
          children(settings)
        ) : (
          <>
            <Notice icon={IconSparkles} title={t('ai.off.title')} text={t('ai.off.text')} />
            {otherwise}
          </>
        )
      }
    </Loaded>
  )
}
