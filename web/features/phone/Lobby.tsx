import { useTranslation } from 'react-i18next'
import { Message } from '../../ui/stage/Message.tsx'
import type { SeatedProps } from './seated.ts'

export function Lobby({ me, stage }: Pick<SeatedProps, 'me' | 'stage'>) {
  const { t } = useTranslation('live')
  const team = stage.teams[me.team ?? -1]
  return (
    <Message glyph="check" tone="right" title={t('lobby.title')} text={t('lobby.text')}>
      {team && <b>{t('yourTeam', { team })}</b>}
    </Message>
  )
}
