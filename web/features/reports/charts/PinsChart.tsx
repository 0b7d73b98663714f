import { Stack } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import type { Question } from '#schema/reports/report.ts'
import { marksIn } from '#schema/slide-types/pin/heat.ts'
import { PictureBoard } from '../../../slide-types/pin/Board.tsx'
import { AreaMarks, PinMarks } from '../../../slide-types/pin/marks.tsx'
import { variables } from '../../../ui/css-variables.ts'
import { Bars } from './Bars.tsx'

export function PinsChart({ rows, answered, picture }: Pick<Question, 'rows' | 'answered' | 'picture'>) {
  const { t } = useTranslation()
  const { areas, ...pins } = marksIn(rows)
  const right = rows
    .filter((row) => row.right)
    .map(({ count }) => ({ text: t('pinSlide.hit'), count, whole: answered, right: true }))
  return (
    <Stack gap="sm" style={variables({ '--tallest': '20rem' })}>
      <PictureBoard picture={picture ? { file: picture, alt: '' } : null}>
        <AreaMarks areas={areas} />
        <PinMarks {...pins} />
      </PictureBoard>
      {right.length > 0 && <Bars bars={right} />}
    </Stack>
  )
}
