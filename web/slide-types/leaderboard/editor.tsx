import { IconTrophy } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { TitleField } from '../TitleField.tsx'
import type { EditorProps, EditorViews } from '../views.ts'
import { Leaders } from './Leaders.tsx'

const SAMPLE_SCORES = [5, 4, 3, 1]

function Canvas(props: EditorProps<'leaderboard'>) {
  const { t } = useTranslation()
  const sample = SAMPLE_SCORES.map((score, index) => {
    const rank = index + 1
    return { seat: rank, rank, score, gained: 0, name: t('onSlide.sampleParticipant', { number: rank }) }
  })
  return (
    <>
      <TitleField {...props} />
      <Leaders board={{ top: sample, count: sample.length }} />
    </>
  )
}

export const leaderboardEditor: EditorViews<'leaderboard'> = { icon: IconTrophy, Canvas }
