import { useTranslation } from 'react-i18next'
import { Message } from '../../ui/stage/Message.tsx'
import type { PhoneProps, PhoneViews } from '../views.ts'
import { Leaders } from './Leaders.tsx'

function Slide({ view, stage, me }: PhoneProps<'leaderboard'>) {
  const { t } = useTranslation('live')
  return (
    <Message
      glyph="cup"
      tone="highlight"
      title={me.score && me.rank ? t('yourRank', { rank: me.rank }) : view.title}
    >
      {stage.leaders ? <Leaders board={stage.leaders} /> : t('scoresLater')}
    </Message>
  )
}

export const leaderboardPhone: PhoneViews<'leaderboard'> = { Slide }
